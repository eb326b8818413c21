import seedrandom from "seedrandom";
import { TICKS_PER_SECOND } from "../../assembly/interface/game";

/** What a bad network does to each datagram, in one direction. */
export interface Impairment {
  delayMilliseconds?: number;
  /** Up to this much more delay, which also reorders. */
  jitterMilliseconds?: number;
  /** Probabilities, from 0 to 1. */
  loss?: number;
  duplication?: number;
  seed?: number;
}

/** The worst that network play is tested with, each way. */
export const BAD_NETWORK: Impairment = {
  delayMilliseconds: 150,
  jitterMilliseconds: 60,
  loss: 0.2,
  duplication: 0.1,
};

/** Holds back, drops, doubles and reorders what goes through it. Its time is counted in ticks. */
export class LossyLink<Datagram> {
  private readonly random: () => number;
  private underWay: { due: number; datagram: Datagram }[] = [];
  private now: number = 0;

  /** Links with one seed and different names have different luck. */
  constructor(
    public impairment: Impairment,
    name: string,
  ) {
    this.random = seedrandom(`${impairment.seed ?? 1} ${name}`);
  }

  send(datagram: Datagram): void {
    const { delayMilliseconds = 0, jitterMilliseconds = 0 } = this.impairment;
    const { loss = 0, duplication = 0 } = this.impairment;
    if (this.random() < loss) return;
    for (let copies = this.random() < duplication ? 2 : 1; copies > 0; copies--) {
      const delay = delayMilliseconds + this.random() * jitterMilliseconds;
      this.underWay.push({ due: this.now + (delay * TICKS_PER_SECOND) / 1000, datagram });
    }
  }

  /** Lets a tick pass, and returns what arrives in it. */
  advance(): Datagram[] {
    this.now++;
    const arrived = this.underWay.filter(({ due }) => due <= this.now);
    this.underWay = this.underWay.filter(({ due }) => due > this.now);
    return arrived.sort((a, b) => a.due - b.due).map(({ datagram }) => datagram);
  }
}
