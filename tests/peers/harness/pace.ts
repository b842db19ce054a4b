// Offered load that is spread evenly over time, and does not drift when a timer is late.

/** Calls `act` on each item once a period, for as long as the process runs. */
export function pace<Item>(items: Item[], periodMs: number, act: (item: Item) => void): void {
  const began = performance.now();
  let turns = 0;

  setInterval(() => {
    const due = ((performance.now() - began) / periodMs) * items.length;

    for (; turns < due; turns++) {
      act(items[turns % items.length]);
    }
  }, 1);
}
