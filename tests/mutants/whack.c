/* Whack-a-Mole, model-written from its handout. whack.tsv lists faults to put into it. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const words[] = {"WHACK", "WHAM", "POW",   "ZOK",   "THWAP", "ZAM",   "OUCH",
                                    "ZAP",   "BOP",  "CLUNK", "SMASH", "OOPS",  "ARGH!", "EEP!"};

static struct mole {
    char *waits;
    long comes_up, up_until;
    bool up;
} moles[9];

static long seconds, fps, tick, score, visits;
static char line[100];

static void ask(const char *prompt)
{
    printf("%s", prompt);
    if (!fgets(line, sizeof line, stdin))
        exit(0);
}

/* 0 once the list is used up. */
static long next_wait(struct mole *mole)
{
    return strtol(mole->waits + (*mole->waits == ','), &mole->waits, 10);
}

static void hide(struct mole *mole, long earliest)
{
    long wait = next_wait(mole);

    mole->up = false;
    mole->comes_up = wait ? earliest + wait : -1;
}

/* Returns whether the round goes on. */
static bool pass_time(long limit)
{
    for (long before = visits; limit > 0 && visits == before; limit--) {
        if (++tick > seconds * fps)
            return false;
        for (struct mole *mole = moles; mole < moles + 9; mole++) {
            if (mole->up && tick > mole->up_until)
                hide(mole, mole->up_until + 20);
            if (tick == mole->comes_up) {
                mole->up = true;
                mole->up_until = tick + next_wait(mole);
                visits++;
            }
        }
    }
    return true;
}

static void hit(struct mole *mole)
{
    if (!mole->up) {
        puts("No mole there.");
        return;
    }
    puts(words[score++ % 14]);
    hide(mole, tick + 20);
}

static bool take_move(void)
{
    printf("\n%ld sec, tick %ld, score %ld\n", seconds - (tick - 1) / fps, tick, score);
    for (int hole = 0; hole < 9; hole++)
        printf("[%c]%s", moles[hole].up ? '1' + hole : ' ', hole % 3 == 2 ? "\n" : " ");
    for (;;) {
        ask("Your move: ");
        if (line[0] == '\n' || line[0] == 'w')
            return pass_time(line[0] == 'w' ? strtol(line + 1, NULL, 10) : seconds * fps);
        if (line[0] >= '1' && line[0] <= '9' && line[1] == '\n') {
            hit(&moles[line[0] - '1']);
            return true;
        }
        puts("Please type 1 to 9, nothing, or w and a number.");
    }
}

static bool agrees(const char *prompt)
{
    while (ask(prompt), strcmp(line, "y\n") != 0 && strcmp(line, "n\n") != 0)
        puts("Please type y or n.");
    return line[0] == 'y';
}

int main(int argc, char **argv)
{
    if (argc != 12)
        return 2;
    seconds = strtol(argv[1], NULL, 10);
    fps = strtol(argv[2], NULL, 10);
    puts("Welcome to Whack-a-Mole!");
    puts("Type a mole's number to hit it. Press Enter to wait for the next mole.");
    puts("Type w 5 to wait for at most 5 ticks.\n");
    for (int round = 0; agrees(round ? "Play again? (y/n) " : "Play? (y/n) "); round++) {
        tick = 1;
        score = visits = 0;
        for (int hole = 0; hole < 9; hole++) {
            moles[hole].waits = argv[3 + (hole + round) % 9];
            hide(&moles[hole], 9);
        }
        while (take_move())
            continue;
        printf("\nExpired\nGame over! Your score is %ld out of %ld.\n", score, visits);
        if (score == 0 || 2 * score < visits)
            puts("No prize this time.\n");
        else
            puts(score == visits ? "You win a giant teddy bear!\n" : "You win a goldfish!\n");
    }
    puts("Goodbye!");
    return 0;
}
