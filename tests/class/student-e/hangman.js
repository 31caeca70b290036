// A model-written example: correct, as an ES module.
import { createInterface } from "node:readline/promises";

const MAX_ERRS = 7;
const WORDS = [
  "abstract", "boolean", "break", "byte", "case", "catch", "class", "continue", "default", "do",
  "double", "else", "extends", "false", "final", "finally", "float", "for", "if", "implements",
  "import", "interface", "long", "native", "new", "null", "package", "private", "protected",
  "public", "return", "short", "static", "super", "switch", "this", "throw", "throws",
  "transient", "true", "try", "void", "volatile", "while"
];

const display = (shown) => console.log(shown.map((letter) => `${letter} `).join(""));
const equivalent = (shown, word) => shown.join("") === word;

function draw(misses) {
  const from = (count, mark) => (misses >= count ? mark : " ");
  const arms = misses >= 2 && misses < 5 ? " |  " : `${from(5, "/")}${from(5, "|")}${from(6, "\\")}  `;

  console.log(`     ______   \n     |    |   \n     |    ${from(1, "O")}   \n     |   ${arms}`);
  console.log(`     |    ${from(3, "|")}   \n     |   ${from(4, "/")} ${from(7, "\\")}  `);
  console.log("   __|_____   \n   |      |___\n   |_________|\n");
}

const choices = process.argv.length > 2 ? process.argv.slice(2) : WORDS;
const word = choices[Math.floor(Math.random() * choices.length)];
const keyboard = createInterface({ input: process.stdin, output: process.stdout });
let shown = [...word].map(() => "_");
let misses = 0;

console.log("Welcome to the game of Hangman!\n");
draw(misses);
while (misses < MAX_ERRS && !equivalent(shown, word)) {
  display(shown);
  console.log();
  const [guess] = await keyboard.question("Enter a guess:  ");
  if (word.includes(guess)) {
    console.log(`Good, '${guess}' is in the word.\n`);
    shown = shown.map((old, i) => (word[i] === guess ? guess : old));
  } else {
    console.log(`Sorry, '${guess}' is not in the word.\n`);
    draw(++misses);
  }
}
keyboard.close();
if (misses < MAX_ERRS) {
  display(shown);
  console.log("\nYou guessed all of the word; very good!");
} else {
  console.log(`Sorry, the limit for incorrect guesses is ${MAX_ERRS}.\nThe word was "${word}".`);
  console.log("Better luck next time you play Hangman!");
}
