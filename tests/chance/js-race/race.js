const { randomInt } = require("crypto");
const readline = require("readline");

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function race() {
  const snails = [0, 0, 0];
  for (;;) {
    await sleep(100);
    for (let i = 0; i < 3; i++) snails[i] += randomInt(1, 6);
    console.log(snails.map((s, i) => `${i + 1}: ${s}`).join("   "));
    const best = Math.max(...snails);
    if (best >= 15) {
      const leaders = [1, 2, 3].filter((n) => snails[n - 1] === best);
      return leaders[randomInt(leaders.length)];
    }
  }
}

(async () => {
  const began = performance.now();
  const rl = readline.createInterface({ input: process.stdin });
  console.log(`Snail Race, ${new Date().toISOString()}`);
  console.log("Back snail 1, 2 or 3, or type q.");
  for await (const line of rl) {
    if (line === "q") break;
    const winner = await race();
    console.log(`Snail ${winner} wins. ${Number(line) === winner ? "So do you!" : "You lose."}`);
    console.log("Back snail 1, 2 or 3, or type q.");
  }
  rl.close();
  console.log(`You watched for ${((performance.now() - began) / 1000).toFixed(1)} seconds.`);
})();
