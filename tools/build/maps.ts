/** The floors that the sample fights are played on. They are dim, so that tokens and badges stand out. */
import path from "node:path";
import { write } from "../files";

/** In pixels. */
export const MAP = { width: 1600, height: 1000, cell: 100 };

function rectangle(x: number, y: number, width: number, height: number, fill: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
}

function band(y: number, height: number, fill: string): string {
  return rectangle(0, y, MAP.width, height, fill);
}

function pattern(id: string, width: number, height: number, ...shapes: string[]): string {
  return `<pattern id="${id}" width="${width}" height="${height}" patternUnits="userSpaceOnUse">${shapes.join("")}</pattern>`;
}

function tiles(ground: string): string {
  const shades = [rectangle(0, 0, 50, 50, "#ffffff08"), rectangle(50, 50, 50, 50, "#ffffff08")];
  const joints = '<path d="M0 0h100M0 50h100M0 0v100M50 0v100" stroke="#00000030" stroke-width="2"/>';
  return pattern("tiles", 100, 100, rectangle(0, 0, 100, 100, ground), ...shades, joints);
}

function pillar(x: number, y: number): string {
  return `<circle cx="${x + 7}" cy="${y + 9}" r="36" fill="#00000050"/>
    <circle cx="${x}" cy="${y}" r="34" fill="#59606a" stroke="#23272d" stroke-width="4"/>
    <circle cx="${x}" cy="${y}" r="22" fill="#666e79"/>`;
}

function lamp(x: number, y: number): string {
  return `<circle cx="${x}" cy="${y}" r="320" fill="url(#lamp)"/>`;
}

/** Eight spokes, and the rings between them. */
function web(x: number, y: number): string {
  const angles = Array.from({ length: 8 }, (_, index) => (index * Math.PI) / 4 + 0.3);
  const at = (radius: number, angle: number): string =>
    `${Math.round(x + radius * Math.cos(angle))} ${Math.round(y + radius * Math.sin(angle))}`;
  const spokes = angles.map((angle) => `M${x} ${y}L${at(260, angle)}`);
  const rings = [120, 160, 200, 235].map((radius) => `M${angles.map((angle) => at(radius, angle)).join("L")}z`);
  return `<path d="${[...spokes, ...rings].join("")}" fill="none" stroke="#e9e1d038" stroke-width="2"/>`;
}

/** An underground platform, with the track along its lower edge. */
function platform(): string[] {
  return [
    tiles("#39424a"),
    pattern("sleepers", 50, 200, rectangle(14, 0, 22, 200, "#35291f")),
    pattern("studs", 16, 16, '<circle cx="8" cy="8" r="3" fill="#00000040"/>'),
    band(0, 700, "url(#tiles)"),
    band(0, 190, "#1d2127"),
    band(176, 24, "#2b5a5c"),
    band(200, 10, "#00000050"),
    ...[330, 730, 1130].map((x) => rectangle(x, 216, 140, 32, "#5a4330")),
    band(656, 32, "#8f7a2c"),
    band(656, 32, "url(#studs)"),
    band(700, 300, "#1b1c1f"),
    band(740, 150, "url(#sleepers)"),
    band(768, 8, "#7b828b"),
    band(854, 8, "#7b828b"),
    band(700, 18, "#00000090"),
    ...[150, 1450].map((x) => pillar(x, 450)),
    ...[500, 1050].map((x) => lamp(x, 400)),
    web(1000, 700),
  ];
}

/** A walled floor with four pillars. */
function hall(ground: string): string[] {
  return [
    tiles(ground),
    band(0, MAP.height, "#1b1d21"),
    rectangle(280, 180, 1040, 640, "#4a4f57"),
    rectangle(300, 200, 1000, 600, "url(#tiles)"),
    ...[450, 1150].flatMap((x) => [pillar(x, 350), pillar(x, 650)]),
    lamp(800, 500),
  ];
}

const DRAWINGS: Record<string, string[]> = {
  platform: platform(),
  clay: hall("#523c30"),
  stone: hall("#3c4050"),
  soot: hall("#383433"),
  moss: hall("#36463a"),
};

const LIGHTS = `<radialGradient id="lamp"><stop stop-color="#fff2cc" stop-opacity=".14"/><stop offset="1" stop-color="#fff2cc" stop-opacity="0"/></radialGradient>
  <radialGradient id="gloom" r=".65"><stop offset=".5" stop-opacity="0"/><stop offset="1" stop-opacity=".75"/></radialGradient>`;

/** Draws each `maps/<name>.svg` that a text mentions. */
export function writeMaps(text: string, folder: string): void {
  for (const name of new Set(text.match(/(?<=\bmaps\/)[\w-]+(?=\.svg)/g))) {
    const shapes = DRAWINGS[name];
    if (!shapes) throw new Error(`There is no map named ${name}.`);
    const open = `<svg xmlns="http://www.w3.org/2000/svg" width="${MAP.width}" height="${MAP.height}">`;
    const gloom = band(0, MAP.height, "url(#gloom)");
    write(path.join(folder, `${name}.svg`), [open, LIGHTS, ...shapes, gloom, "</svg>"].join("\n"));
  }
}
