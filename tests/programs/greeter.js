// Greets three names. The argument chooses the way that it reads them.
const way = process.argv[2];
const options = { input: process.stdin, output: process.stdout };
if (way === "plain") options.terminal = false;
const lines = require("readline").createInterface(options);

async function main() {
  for (let i = 0; i < 3; i++) {
    process.stdout.write("Your ");
    if (way === "pause") await new Promise((done) => setTimeout(done, 40));
    console.log(`Hello, ${await new Promise((done) => lines.question("name? ", done))}.`);
  }
  console.log("Goodbye.");
  lines.close();
}
main();
