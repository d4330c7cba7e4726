interface Colour {
  light: string;
  dark: string;
}

/** One for each of the most sides that the Table follows. Each meets WCAG AA on its paper. */
const SPARE: Colour[] = [
  { light: "#2f4390", dark: "#a9b8f5" },
  { light: "#8c2f23", dark: "#eb9f8e" },
  { light: "#2b6332", dark: "#92cc94" },
  { light: "#7a5410", dark: "#dfb566" },
  { light: "#742b86", dark: "#d9a5e8" },
  { light: "#17616b", dark: "#74c5cd" },
  { light: "#4a4a4a", dark: "#c4c4c4" },
  { light: "#9c1f57", dark: "#f59cc4" },
];
/** In RGB, under which two accents pass for one. */
const TOO_NEAR = 55;

function distance(a: Colour, b: Colour): number {
  const part = ({ light }: Colour, at: number) => parseInt(light.slice(at, at + 2), 16);
  return Math.hypot(...[1, 3, 5].map((at) => part(a, at) - part(b, at)));
}

/** Each side keeps its faction's colour, unless it has none or an earlier side's is too like it. */
export function sideColours(factions: (Colour | undefined)[]): Colour[] {
  const taken: Colour[] = [];
  const room = (colour: Colour) => Math.min(TOO_NEAR, ...taken.map((own) => distance(own, colour)));
  for (const own of factions)
    taken.push(
      [...(own ? [own] : []), ...SPARE].reduce((best, next) => (room(next) > room(best) ? next : best)),
    );
  return taken;
}
