# ci/fuzz builds this, with clang and the flags that it needs.
FUZZER := tests/fuzz/main.c $(wildcard tests/support/fuzz*.c)

$(BUILD)/fuzzer: $(call objects,$(FUZZER) $(HARNESS)) $(BUILD)/libplaytest.a
	$(CC) $(CFLAGS) -fsanitize=fuzzer -pthread -o $@ $^

-include $(BUILD)/obj/tests/fuzz/main.d
