import type { PerSeat, Seat } from "./wire";

export const seats: Seat[] = [1, 2];
export const other = (seat: Seat): Seat => (seat === 1 ? 2 : 1);
export const of = <T>(pair: PerSeat<T>, seat: Seat): T => (seat === 1 ? pair[0] : pair[1]);
