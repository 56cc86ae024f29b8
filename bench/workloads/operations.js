// The `features` workloads are tables of operations. An operation takes a size, builds its input, and returns the job
// to time. Small and large input get the same amount of work, so a job that grows too fast stands out.
import { digest, seededRandom, times } from "./support.js";

const SMALL = 20,
  LARGE = 10000;

function jobsOf(operations) {
  return Object.values(operations).flatMap((prepare) => [...Array(LARGE / SMALL).fill(prepare(SMALL)), prepare(LARGE)]);
}

export function onSmallAndLarge(operations) {
  const jobs = jobsOf(operations);
  return () => digest(jobs.map((job) => job()).join());
}

export function onSmallAndLargeAsync(operations) {
  const jobs = jobsOf(operations);
  return async () => {
    const results = [];
    for (const job of jobs) results.push(await job());
    return digest(results.join());
  };
}

/** A job that sums `step(0)` to `step(count - 1)`. */
export function repeat(count, step) {
  return () => {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += step(i);
    return sum;
  };
}

export function shuffled(count) {
  const random = seededRandom(count);
  return times(count, () => Math.floor(random() * 1e6));
}

export const words = (count) => shuffled(count).map((number) => `w${number.toString(36)}`);
