// What the battle synchronises: 16-bit positions, filtered for each client by a StateView.

import { schema, type SchemaType, t } from "@colyseus/schema";

export const SIDE_METRES = 400;
export const STEPS_IN_A_METRE = 128;
export const TICK_MS = 50;

export const Unit = schema({ x: t.uint16(), y: t.uint16() }, "Unit");
export type Unit = SchemaType<typeof Unit>;

export const BattleState = schema({ units: t.map(Unit).view() }, "BattleState");
export type BattleState = SchemaType<typeof BattleState>;
