import { networkInterfaces } from "node:os";

/** The IPv4 addresses at which other devices find this computer. */
export function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flat()
    .flatMap((entry) => (entry?.family === "IPv4" && !entry.internal ? entry.address : []));
}
