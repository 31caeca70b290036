# make install, uninstall and dist.

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/.*PLAYTEST_VERSION "\(.*\)"/\1/p' core/base/version.h)

root = "$(DESTDIR)$(PREFIX)"
# Folders that hold nothing but ours, and our files in folders that others share.
OWN_FOLDERS = include/playtest share/playtest share/doc/playtest
OWN_FILES = bin/playtest lib/libplaytest.a lib/pkgconfig/playtest.pc share/man/man1/playtest.1 \
	share/bash-completion/completions/playtest share/zsh/site-functions/_playtest

# $(call install_tree,FROM,FILES,TO) copies files that lie below FROM to the same places below TO.
install_tree = for file in $(patsubst $(1)%,%,$(2)); do \
	install -D -m 644 $(1)$$file $(root)/$(3)/$$file || exit; done
# $(call install_output,COMMAND,TO) installs what a command prints.
install_output = $(1) >$(BUILD)/to-install && install -D -m 644 $(BUILD)/to-install $(root)/$(2) && \
	rm $(BUILD)/to-install

.PHONY: install uninstall dist
install: $(BUILD)/playtest $(BUILD)/libplaytest.a
	install -D -m 755 $(BUILD)/playtest $(root)/bin/playtest
	install -D -m 644 $(BUILD)/libplaytest.a $(root)/lib/libplaytest.a
	@$(call install_tree,,$(call find,core,-name '*.h' -o -name '*.def'),include/playtest)
	@$(call install_tree,transcripts/,$(call find,transcripts,-name '*'),share/playtest)
	@$(call install_tree,,README.md $(call find,harness/docs,-name '*'),share/doc/playtest)
	@$(call install_output,$(BUILD)/playtest help --format man,share/man/man1/playtest.1)
	@$(call install_output,$(BUILD)/playtest help --format bash,share/bash-completion/completions/playtest)
	@$(call install_output,$(BUILD)/playtest help --format zsh,share/zsh/site-functions/_playtest)
	@$(call install_output,{ echo "prefix=$(PREFIX)" | sed 's/ /\\ /g'; \
		sed 's/@VERSION@/$(VERSION)/' ci/playtest.pc.in; },lib/pkgconfig/playtest.pc)

uninstall:
	rm -f $(addprefix $(root)/,$(OWN_FILES))
	rm -rf $(addprefix $(root)/,$(OWN_FOLDERS))

dist:
	@mkdir -p $(BUILD)
	tar --create --gzip --file $(BUILD)/playtest-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
		--exclude=__pycache__ --transform 's,^,playtest-$(VERSION)/,S' \
		core harness transcripts tests ci Makefile README.md \
		.ci .clang-format .clang-tidy .gitattributes .gitignore
