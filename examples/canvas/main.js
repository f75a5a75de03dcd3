import { ARENA, BITER, createGame } from "./game.js";

const { world, turret, score, aim, frame } = createGame();
const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");
const poses = new Float32Array(7 * 64);

for (const name of ["pointermove", "pointerdown", "pointerup"]) {
  addEventListener(name, ({ x, y, buttons }) => aim(x - innerWidth / 2, y - innerHeight / 2, buttons > 0));
}

function disc(x, z, radius, color) {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, z, radius, 0, 2 * Math.PI);
  pen.fill();
}

function draw() {
  Object.assign(canvas, { width: innerWidth, height: innerHeight });
  const zoom = Math.min(innerWidth, innerHeight) / (2 * ARENA + 2);
  pen.setTransform(zoom, 0, 0, zoom, innerWidth / 2, innerHeight / 2);
  disc(0, 0, ARENA + 0.3, "#5b6b8c");
  disc(0, 0, ARENA, "#1c2538");
  for (const biter of world.getEntitiesByTag("biter")) {
    const { x, z } = biter.get("Transform6DOF");
    disc(x, z, BITER.radius, biter.get("Health").hp < BITER.hp ? "#ffb0a0" : "#ff5a3c");
  }
  const count = world.readPoses("Shots", poses, world.alpha);
  for (let at = 0; at < 7 * count; at += 7) disc(poses[at], poses[at + 2], 0.15, "gold");
  pen.rotate((-turret.get("Transform6DOF").yaw * Math.PI) / 180);
  disc(0, 0, 0.8, "#5ad1ff");
  pen.fillRect(-0.2, 0, 0.4, 1.4);
}

let last;
requestAnimationFrame(function loop(now) {
  frame(Math.min(0.25, (now - (last ?? now)) / 1000));
  last = now;
  draw();
  document.querySelector("output").value = `Kills: ${score.kills}. Bites: ${score.bites}.`;
  requestAnimationFrame(loop);
});
