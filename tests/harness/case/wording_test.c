#include "harness/case/transcript.h"
#include "harness/case/wording.h"
#include "harness/languages/language.h"
#include "harness/languages/sources.h"
#include "tests/support/test.h"

#include <stdlib.h>

enum {
    MOST_CASES = 6
};

/* Cases have '|' between them. A verdict is its first letter, but r for `wording`. */
static const struct row {
    const char *why, *source, *expected, *actual, *verdicts;
    size_t slips;
    const char *header, *free;
} rows[] = {
    {"a typo", "'Welcom!'", "Welcome!\n1|Welcome!\n2", "Welcom!\n1|Welcom!\n2", "rr", 1},
    {"a message in other words", "'Bye.'", "1\nGoodbye!|2\nGoodbye!", "1\nBye.|2\nBye.", "rr", 1},
    {"a prompt", "'Year? '", "Enter a year: {{1}}", "Year? {{1}}", "r", 1},
    {"a prompt with a hint", "'Guess (1-9): '", "Guess: {{1}}", "Guess (1-9): {{1}}", "r", 1},
    {"around values", "f'Yes, {g} is in' 'a'", "{{a}}\nGood, a is in|{{b}}\nGood, b is in",
     "{{a}}\nYes, a is in|{{b}}\nYes, b is in", "rr", 1},
    {"a value that moves", "f'The list has no {g}'",
     "{{x}}\nSorry, x is not in the list|{{y}}\nSorry, y is not in the list",
     "{{x}}\nThe list has no x|{{y}}\nThe list has no y", "rr", 1},
    {"a stop after a number", "'Turns: %d.\\n'", "Turns: 3|Turns: 12", "Turns: 3.|Turns: 12.", "rr",
     1},
    {"a label for a number", "'Sum: '", "3|12", "Sum: 3|Sum: 12", "rr", 1},
    {"a plural", "'Got %d times'", "Got 1 time|Got 2 times", "Got 1 times|Got 2 times", "rp", 1},
    {"a computed word beside it", "'cipher: '", "Cipher: uryyb|Cipher: no pq",
     "cipher: uryyb|cipher: no pq", "rr", 1},
    {"a curly apostrophe", "'It\\u2019s up'", "It's up", "It’s up", "r", 1},
    {"a string within a string", "f'{n} {\"pionts\"}'", "3 points", "3 pionts", "r", 1},
    {"both answers, each its own way", "'Too big' 'Too small'", "Too high|Too high|Too low|Too low",
     "Too big|Too big|Too small|Too small", "rrrr", 2},
    {"a slip and a bug", "' isn\\'t prime' ' is prime'", "4 is not prime|6 is not prime|2 is prime",
     "4 isn't prime|6 isn't prime|2 isn't prime", "rrw", 1},
    {"under other rules", "'\\033[1mTotl %f'", "Total 1.0", "\\x1b[1mTotl 1.001", "r", 1,
     "ignore: colour\nnumbers: within 0.01\n"},

    {"one typo in two messages", "'Your scor is low' 'Your scor is high'",
     "Your score is low|Your score is high", "Your scor is low|Your scor is high", "rr", 1},
    {"a prompt without its hint", "'Day: '", "Day (1-7): {{1}}", "Day: {{1}}", "r", 1},
    {"one of two labels", "'Total price: ' 'Total tax: '",
     "Total cost: 5\nTotal tax: 1|Total cost: 9\nTotal tax: 2",
     "Total price: 5\nTotal tax: 1|Total price: 9\nTotal tax: 2", "rr", 1},
    {"a sign that names a number", "'Case '", "Case #1|Case #2", "Case 1|Case 2", "rr", 1},
    {"a refusal that keeps its word", "'Invalid thing.'", "Invalid score.|Fine",
     "Invalid thing.|Fine", "rp", 1},

    {"a branch that is missing", "'VALID' 'VISA'", "AMEX|AMEX|VISA", "VALID|VALID|VISA", "wwp"},
    {"one line of a batch", "'Case ' ': right' ': flat'",
     "Case 1: scalene\nCase 2: flat|Case 1: flat\nCase 2: scalene",
     "Case 1: right\nCase 2: flat|Case 1: flat\nCase 2: right", "ww"},
    {"a word of the same kind", "'It is Thursday'", "It is Wednesday", "It is Thursday", "w"},
    {"another winner", "'Computer wins!'", "You win!|You win!|You lose!",
     "Computer wins!|Computer wins!|You lose!", "wwp"},
    {"exchanged, in other words", "'Too small' 'Too big'", "Too high|Too low", "Too small|Too big",
     "ww"},
    {"a denial with a typo", "' is not a palindrone'", "1 is a palindrome|2 is a palindrome",
     "1 is not a palindrone|2 is not a palindrone", "ww"},
    {"a prompt without its count", "'Guess: '", "Guess 1: {{1}}\nGuess 2: {{1}}",
     "Guess: {{1}}\nGuess: {{1}}", "w"},
    {"not in the source", "''", "Welcome!", "Welcom!", "w"},
    {"only in a comment", "# 'Welcom!'", "Welcome!", "Welcom!", "w"},
    {"a number", "'Limit is 6.'", "Limit is 7.|Limit is 7.", "Limit is 6.|Limit is 6.", "ww"},
    {"a sign", "'x is ' '-'", "x is 5|x is 6", "x is -5|x is -6", "ww"},
    {"an operator", "' is < '", "2 is > 1|3 is > 1", "2 is < 1|3 is < 1", "ww"},
    {"a typed value", "'Hello, you'", "{{Bo}}\nHello, Bo", "{{Bo}}\nHello, you", "w"},
    {"a drawing", "'##' '**'", "##|##", "**|**", "ww"},
    {"more of a drawing", "'Word:' '_'", "Word: _ 2|Word: _ 2", "Word: _ _ 2|Word: _ _ 2", "ww"},
    {"only sometimes", "'Bye' 'Bye!'", "Bye!|Bye!", "Bye|Bye!", "wp"},
    {"in two ways", "'Bye.' 'Bye?'", "Bye!|Bye!", "Bye.|Bye?", "ww"},
    {"another message", "' is odd'", "1 is odd|2 is even|4 is even", "1 is odd|2 is odd|4 is odd",
     "pww"},
    {"one message for two", "'Error'", "YES|YES|NO|NO", "Error|Error|Error|Error", "wwww"},
    {"a denial", "' is not prime'", "2 is prime|3 is prime", "2 is not prime|3 is not prime", "ww"},
    {"the other branch", "'Access denied' 'Access granted'", "Access denied|Access denied",
     "Access granted|Access granted", "ww"},
    {"exchanged, and reworded", "'It is too low' 'It is too high'",
     "too high|too high|too low|too low",
     "It is too low|It is too low|It is too high|It is too high", "wwww"},
    {"an entry of a table", "'City: ' 'Lyon' 'Rome' 'Oslo'",
     "City: Paris|City: Paris|City: Rome|City: Oslo", "City: Lyon|City: Lyon|City: Rome|City: Oslo",
     "wwpp"},
    {"a computed word", "'Back: ' 'none'", "Back: olleh|Back: olleh|Back: ba",
     "Back: none|Back: none|Back: ba", "wwp"},
    {"a refusal for an answer", "'Bad input'", "olleh dlrow|ba", "Bad input|ba", "wp"},
    {"a line left out", "'Hi'", "Hi\nBye", "Hi", "w"},

    {"free lines, joined", "''", "{{cat}}\nLimit 7.\nIt was cat.\nok",
     "{{cat}}\nThe cat beat your 7!\nok", "p", .free = "Limit|It was"},
    {"free, without its number", "'Limit 6.'", "Limit 7.", "Limit 6.", "w", .free = "Limit"},
    {"free, without its word", "''", "{{cat}}\nIt was cat.", "{{cat}}\nToo bad.", "w",
     .free = "It was"},
    {"free, and left out", "''", "Hi\nYou won", "Hi", "w", .free = "You"},
    {"free, but the other ending", "''", "You won|You lost", "You lost|You lost", "wp",
     .free = "You"},
    {"free endings that share a line", "''", "Won|Lost", "Yay\nBye|Alas\nBye", "pp",
     .free = "Won|Lost"},
    {"free endings told by a sign", "''", "Won|Lost", ":-)\nBye|Alas\nBye", "pp",
     .free = "Won|Lost"},
    {"one free ending for both", "''", "Won|Lost", "The end|The end", "ww", .free = "Won|Lost"},
    {"one that suits the loss", "''", "Won|Lost", "You lose|You lose", "wp", .free = "Won|Lost"},
    {"one with the loss's number", "''", "Won|Lost 7", "Alas 7|Alas 7", "wp", .free = "Won|Lost"},
    {"a free win, and then the loss", "''", "Won|Lost", "Yay\nAlas|Alas", "wp", .free = "Won|Lost"},
    {"a free loss in one win", "''", "1\nWon|2\nWon|3\nWon|Lost", "1\nYay|2\nYay|3\nAlas|Alas",
     "ppwp", .free = "Won|Lost"},
    {"a free ending that is part of another", "''", "Bye|Record\nBye", "So long|Top\nSo long", "pp",
     .free = "Bye|Record"},
    {"one free prompt for two", "''", "First: {{1}}\nSecond: {{2}}", "Next: {{1}}\nNext: {{2}}",
     "p", .free = "First|Second"},
};

static size_t read_cases(struct test_case *out, const char *bodies, const char *header)
{
    struct error err;
    size_t count = 0;

    for (struct span rest = span_of(bodies); rest.len; count++) {
        struct span body = span_cut(&rest, '|');
        char *file = string_printf("playtest transcript 2\n%s---\n%.*s\n", header ? header : "",
                                   SPAN_ARGS(body));

        assert_ok(transcript_parse(&out[count], span_of(file), "t", &err));
        free(file);
    }
    return count;
}

static struct literals literals_of(const char *source)
{
    struct sources sources = {.language = &language_python};
    struct literals literals = {0};

    file_set_add(&sources.code, "a.py", span_of(source));
    sources_list_literals(&literals, &sources);
    sources_release(&sources);
    return literals;
}

static void judge_row(char *verdicts, struct strlist *slips, const struct row *row)
{
    struct test_case expected[MOST_CASES] = {0}, actual[MOST_CASES] = {0};
    struct capture captures[MOST_CASES] = {0};
    struct testimony all[MOST_CASES];
    struct literals literals = literals_of(row->source);
    struct strlist starts = {0};
    struct wording wording = {.free = &starts};
    size_t count = read_cases(expected, row->expected, row->header);
    uint64_t used = 0;

    ck_assert_uint_eq(read_cases(actual, row->actual, NULL), count);
    for (struct span rest = span_of(row->free ? row->free : ""); rest.len;)
        strlist_add_span(&starts, span_cut(&rest, '|'));
    for (size_t i = 0; i < count; i++) {
        captures[i].log = actual[i].expected.log;
        all[i] = (struct testimony){&expected[i], &captures[i]};
    }
    wording_learn(&wording, all, count, &literals);
    for (size_t i = 0; i < count; i++) {
        struct judgement judgement = wording_judge(&used, &wording, &expected[i], &captures[i]);

        verdicts[i] = "pfrwctlbe"[judgement.verdict];
        judgement_release(&judgement);
        case_release(&expected[i]);
        case_release(&actual[i]);
    }
    wording_describe(slips, &wording, used);
    wording_release(&wording);
    literals_release(&literals);
    strlist_release(&starts);
}

TEST_EACH(only_a_consistent_change_of_fixed_text_is_wording, rows)
{
    char verdicts[MOST_CASES + 1] = "";
    struct strlist slips = {0};

    judge_row(verdicts, &slips, &rows[_i]);
    ck_assert_msg(strcmp(verdicts, rows[_i].verdicts) == 0 && slips.count == rows[_i].slips,
                  "%s: got %s, and %zu slips", rows[_i].why, verdicts, slips.count);
    strlist_release(&slips);
}

TEST(a_slip_names_the_line_of_its_string)
{
    char verdicts[MOST_CASES + 1] = "";
    struct strlist slips = {0};

    judge_row(verdicts, &slips,
              &(struct row){"", "x = '.'\nprint('''Hi\nYou win %d''')", "You win 3.", "You win 3"});
    ck_assert_uint_eq(slips.count, 1);
    ck_assert_str_eq(slips.items[0], "a.py:3: \"You win 3\" should be \"You win 3.\"");
    strlist_release(&slips);
}
