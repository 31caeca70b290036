/* Asks until a whole number from least to most is typed. */
int ask_number(const char *prompt, int least, int most);
