// Node loads this before a steered program: draws, clocks and timers, as in preload/steer.c.
"use strict";
const fs = require("fs");
const Module = require("module");
const timers = require("timers");

const FREE_SLEEPS = 20000, NOTICED_DRAWS = 100, WEEK_MS = 7 * 24 * 3600e3;
const [seed, ...settings] = process.env.PLAYTEST_STEERING.split(" ");
const [clock, , isWatched, ...picks] = settings.map(Number);
let draws = 0, elapsedUs = 0, readings = 0, sleeps = 0;

function notice(text) {
    fs.writeSync(1, `\x1b_playtest ${text}\x1b\\`);
}

function mix(bits) {
    bits = BigInt.asUintN(64, bits);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    return bits ^ (bits >> 31n);
}

const start = mix(BigInt(seed));

// A fraction. count is the number of outcomes, from low, that the program will make of it, or 0.
function draw(low, count) {
    const fraction = 2 * draws < picks.length
        ? (picks[2 * draws] - 0.5) / picks[2 * draws + 1]
        : Number(mix(start + BigInt(draws + 1) * 0x9e3779b97f4a7c15n) >> 11n) / 2 ** 53;
    if (isWatched && draws < NOTICED_DRAWS)
        notice(`d ${draws} ${low} ${count} ${Math.floor(fraction * count) + 1}`);
    draws++;
    return fraction;
}

function steerCrypto(crypto) {
    const own = crypto.randomInt;
    if (own.isSteered)
        return;
    crypto.randomInt = (...given) => {
        const done = typeof given[given.length - 1] === "function" && given.pop();
        own(...given); // for its complaints
        const [low, high] = given.length > 1 ? given : [0, given[0]];
        const drawn = low + Math.floor(draw(low, high - low) * (high - low));
        return done ? process.nextTick(done, undefined, drawn) : drawn;
    };
    crypto.randomInt.isSteered = true;
}

function steerChance() {
    const load = Module._load;
    Math.random = () => draw(0, 0);
    // Loading crypto takes time, so it waits for a require(). An import cannot be caught like that.
    Module._load = function (name, ...rest) {
        const loaded = load.call(this, name, ...rest);
        if (name === "crypto" || name === "node:crypto")
            steerCrypto(loaded);
        return loaded;
    };
    if (fs.existsSync(process.argv[1]) && fs.statSync(process.argv[1]).isFile() &&
        fs.readFileSync(process.argv[1], "latin1").includes("crypto"))
        steerCrypto(require("crypto"));
}

// Each reading moves the clock on a little, so that a busy wait ends.
function readUs() {
    return (elapsedUs += ++readings > 1000 ? 1000 : 1);
}

function steerClocks() {
    const now = () => clock * 1000 + Math.floor(readUs() / 1000);
    Date.now = now;
    globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
        construct: (own, given, kind) => Reflect.construct(own, given.length ? given : [now()], kind),
        apply: (own) => new own(now()).toString(),
    });
    process.uptime = () => readUs() / 1e6;
    process.hrtime = ([seconds, ns] = [0, 0]) => {
        const since = readUs() * 1000 - seconds * 1e9 - ns;
        return [Math.floor(since / 1e9), since % 1e9];
    };
    process.hrtime.bigint = () => BigInt(readUs()) * 1000n;
    // This too is loaded only when it is first used.
    Object.defineProperty(globalThis, "performance", {
        configurable: true,
        get: () => Object.assign(require("perf_hooks").performance, {now: () => readUs() / 1000}),
    });
}

// Moves the clock on. False if the sleep must be real too.
function sleep(ms) {
    if (!(ms > 0))
        return true;
    elapsedUs += Math.round(Math.min(ms, WEEK_MS) * 1000);
    readings = 0;
    if (sleeps > FREE_SLEEPS)
        return false;
    sleeps = ms < WEEK_MS ? sleeps + 1 : FREE_SLEEPS + 1;
    if (isWatched || sleeps > FREE_SLEEPS)
        notice(sleeps > FREE_SLEEPS ? "s" : `p ${Math.round(ms * 1000)}`);
    return sleeps <= FREE_SLEEPS;
}

// Timers run in order, each as soon as nothing else is going on. A question is answered in no time,
// so none runs while one is open.
const {setTimeout: realTimeout, setImmediate: realImmediate} = timers;
const pending = new Map();
const askers = new Set();
let lastId = 0, isPumping = false;

function pump() {
    if (!isPumping)
        realImmediate(runNext);
    isPumping = true;
}

function runNext() {
    const all = [...pending.values()];
    if (process._getActiveRequests().length)
        return realImmediate(runNext);
    isPumping = !askers.size && all.some((timer) => timer.hasRef());
    if (!isPumping)
        return;
    const next = all.reduce((a, b) => (b.dueUs < a.dueUs ? b : a));
    const ms = (next.dueUs - elapsedUs) / 1000;
    const run = () => {
        isPumping = false;
        pump();
        if (pending.delete(+next) && (!next.repeats || next.refresh()))
            next.call();
    };
    return sleep(ms) ? run() : realTimeout(run, ms);
}

function addTimer(repeats, action, ms, ...given) {
    const id = ++lastId;
    let hasRef = true;
    if (typeof action !== "function")
        return realTimeout(action); // for its complaint
    const timer = {
        repeats,
        call: () => action.apply(timer, given),
        hasRef: () => hasRef,
        ref: () => ((hasRef = true), pump(), timer),
        unref: () => ((hasRef = false), timer),
        refresh() {
            timer.dueUs = elapsedUs + (ms >= 1 && ms < 2 ** 31 ? Math.trunc(ms) : 1) * 1000;
            pending.set(id, timer);
            pump();
            return timer;
        },
        [Symbol.toPrimitive]: () => id,
    };
    return timer.refresh();
}

// Each kind of readline has a question(), of which one takes a callback and one gives a promise.
function steerQuestions(prototype) {
    const own = prototype.question;
    prototype.question = function (...given) {
        const answered = () => (askers.delete(this), pump());
        const answer = given[given.length - 1];
        if (typeof answer === "function")
            given[given.length - 1] = (line) => (answered(), answer(line));
        askers.add(this);
        const promise = own.apply(this, given);
        promise?.then(answered, answered);
        if (!this.listeners("close").some((listener) => listener.endsQuestion))
            this.once("close", Object.assign(answered, {endsQuestion: true}));
        return promise;
    };
    Object.defineProperties(prototype.question, Object.fromEntries(Object.getOwnPropertySymbols(own).map(
        (symbol) => [symbol, Object.getOwnPropertyDescriptor(own, symbol)])));
}

function steerTimers() {
    const wait = Atomics.wait;
    const promised = (ms, value) => new Promise((done) => addTimer(false, done, ms, value));
    const clear = (timer) => void pending.delete(+timer);
    const steered = {
        setTimeout: (...given) => addTimer(false, ...given),
        setInterval: (...given) => addTimer(true, ...given),
        clearTimeout: clear,
        clearInterval: clear,
    };
    steered.setTimeout[Symbol.for("nodejs.util.promisify.custom")] = promised;
    Object.assign(globalThis, steered);
    require("timers/promises").setTimeout = promised;
    Atomics.wait = (array, at, value, ms) =>
        array[at] === value && ms < Infinity && sleep(ms) ? "timed-out" : wait(array, at, value, ms);
    steerQuestions(require("readline").Interface.prototype);
    if (require("readline").promises)
        steerQuestions(require("readline").promises.Interface.prototype);
}

steerChance();
steerClocks();
steerTimers();
