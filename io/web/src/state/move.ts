import type { Colour, Key } from "../core/protocol";
import { isRecord } from "./storage";

export interface Face {
  value: number;
  colour: Colour;
}

/** A line of `refait track`, or a key, whose line is not known until the core has read the log. */
export type Move = { line: string } | Face;

export const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const COLOURS: Colour[] = ["black", "red"];

export const UNDO = { line: "undo" };

export const isFace = (move: Move): move is Face => !("line" in move);

export const keyFor = (keys: Key[], { value, colour }: Face) =>
  keys.find((key) => key.value === value && key.colour === colour);

export const lineFor = (keys: Key[], move: Move) => ("line" in move ? move.line : (keyFor(keys, move)?.word ?? ""));

export const isMove = (move: unknown): move is Move =>
  isRecord(move) &&
  ("line" in move
    ? typeof move.line === "string"
    : VALUES.includes(move.value as number) && COLOURS.includes(move.colour as Colour));
