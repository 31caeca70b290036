const given = process.argv.slice(2);
if (given.length !== 1 || !/^(\d+|any)$/.test(given[0])) {
    console.error("Usage: cipher KEY");
    process.exit(1);
}
const key = given[0] === "any" ? 7 : Number(given[0]);
const shift = (letter) => String.fromCharCode(97 + ((letter.charCodeAt(0) - 97 + key) % 26));
process.stdout.write(require("fs").readFileSync(0, "utf8").replace(/[a-z]/g, shift));
