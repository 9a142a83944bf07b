// What can stand between a player and `snake serve`, and a terminal that plays beside the pages.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { waitUntil } from "./player.js";
import { ROOT, SNAKE, temporaryFolder } from "./servers.js";

const HERE = "127.0.0.1";

/** Holds all bytes for `delay` milliseconds each way. `cut()` breaks every connection. */
export async function slowProxy(t, url, delay) {
  const sockets = new Set();
  const proxy = {
    delay,
    cut() {
      for (const socket of sockets) socket.destroy();
    },
  };
  const carry = (from, to) => {
    let queue = Promise.resolve();
    const later = (act) => {
      const due = new Promise((resolve) => setTimeout(resolve, proxy.delay));
      queue = queue.then(() => due).then(act);
    };
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => from.destroy());
  };
  const server = createServer((near) => {
    const far = connect(new URL(url).port, HERE);
    carry(near, far);
    carry(far, near);
  });
  await once(server.listen(0, HERE), "listening");
  t.after(() => server.close() && proxy.cut());
  return Object.assign(proxy, { url: `http://${HERE}:${server.address().port}/` });
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, HERE), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const answers = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, HERE, () => resolve(socket.destroy()));
    socket.on("error", () => resolve(false));
  });

const recipeIn = (page) => /```nginx\n([^`]*)/.exec(readFileSync(join(ROOT, page), "utf8"))[1];

function recipeFor(first, second) {
  const recipe = recipeIn("docs/server.md");
  if (!second) return recipe.replace("http://127.0.0.1:8080/", first);
  const sharing = recipeIn("docs/rooms.md")
    .replaceAll("10.0.0.1:8080", new URL(first).host)
    .replaceAll("10.0.0.2:8080", new URL(second).host);
  return sharing + recipe.replace("http://127.0.0.1:8080/", "http://$snake");
}

/** nginx with TLS before one server or two, by the manual. Only addresses and files are changed. */
export async function nginx(t, ...urls) {
  const running = {};
  t.after(async () => running.nginx.kill() && (await once(running.nginx, "exit")));
  const [folder, port] = [temporaryFolder(t), await freePort()];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=snake
    -addext subjectAltName=IP:${HERE} -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", request.split(/\s+/), { cwd: folder, stdio: "ignore" });
  const recipe = recipeFor(...urls)
    .replace("listen 443", `listen ${HERE}:${port}`)
    .replaceAll("/etc/ssl/snake", folder);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${folder};`)
    .join(" ");
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid ${folder}/pid; events {}
     http { access_log off; ${paths} ${recipe} }`,
  );
  running.nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ["ignore", "ignore", "inherit"],
  });
  await waitUntil(() => answers(port));
  return { url: `https://${HERE}:${port}/`, certificate: join(folder, "fullchain.pem") };
}

/** The game in a tmux of its own. */
export function terminal(t, args, variables) {
  t.after(() => tmux("kill-server"));
  const home = temporaryFolder(t);
  const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", ...variables };
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-S", join(home, "tmux"), ...words], { env, encoding: "utf8" });
  tmux("-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", SNAKE, ...args);
  const screen = () => tmux("capture-pane", "-p");
  return {
    screen,
    sees: (words) => waitUntil(() => screen().includes(words)),
    press: (...keys) => tmux("send-keys", ...keys),
  };
}
