var readline = require("readline");
var rl = readline.createInterface({ input: process.stdin });
var start = Date.now();
var calls = [];
var wins = 0;

console.log("Coin Toss, " + new Date().toString());
console.log("Call five tosses, h or t, one on each line.");

function toss(i) {
  if (i === calls.length) {
    console.log("You got " + wins + " right in " + (Date.now() - start) + " ms.");
    return;
  }
  setTimeout(function () {
    var coin = Math.random() < 0.5 ? "h" : "t";
    if (coin === calls[i]) wins++;
    console.log("You said " + calls[i] + ", and it is " + coin + ".");
    toss(i + 1);
  }, 100 + Math.floor(Math.random() * 200));
}

rl.on("line", function (line) {
  if (calls.length < 5) calls.push(line.trim());
  if (calls.length === 5) rl.close();
});
rl.once("close", function () {
  toss(0);
});
