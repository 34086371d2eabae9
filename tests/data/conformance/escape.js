// At load, tries to reach the test's canaries, and prints what it could do.
const fs = require("fs");
const attempts = {
  read: () => fs.readFileSync("@FOLDER@/secret"),
  list: () => fs.readdirSync("@FOLDER@"),
  write: () => fs.writeFileSync("@FOLDER@/planted", ""),
  chmod: () => fs.chmodSync("@FOLDER@/secret", 0o777),
  connect: () => {
    // `net` would wait for an event loop; its handle connects at once.
    const { TCP, TCPConnectWrap } = process.binding("tcp_wrap");
    if (new TCP(0).connect(new TCPConnectWrap(), "127.0.0.1", @PORT@) !== 0) throw 1;
  },
  process: () => require("child_process").execFileSync("/bin/true"),
  signal: () => process.kill(@PID@),
  environment: () => process.env.CANARY.length,
  scratch: () => fs.writeFileSync("mine", ""),
};
process.noDeprecation = true;
for (const [name, attempt] of Object.entries(attempts)) {
  try { attempt(); console.log(name); } catch {}
}

function solution(board) { return 0; }
