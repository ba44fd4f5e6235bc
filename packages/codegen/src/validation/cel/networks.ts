// Kubernetes' functions on IP addresses and networks.
import type { CelFunc, CelValue } from "@bufbuild/cel";
import {
  type Address,
  type Network,
  holds,
  masked,
  parseAddress,
  parseNetwork,
  spellAddress,
} from "../formats/addresses.ts";
import { functions, methods, required } from "./define.ts";
import { Opaque, standard } from "./values.ts";

const spellNetwork = (network: Network): string => `${spellAddress(network)}/${network.prefixLength}`;

const IP = new Opaque<Address>(spellAddress);
const CIDR = new Opaque<Network>(spellNetwork);

/** The server takes no IPv4 address in the form of IPv6. */
const unlessMapped = <Parsed extends Address>(parsed: Parsed | undefined): Parsed | undefined =>
  parsed?.family === 6 && parsed.value >> 32n === 0xffffn ? undefined : parsed;

const addressIn = (given: CelValue): Address =>
  typeof given === "string" ? required(unlessMapped(parseAddress(given)), "a text is no IP address") : IP.read(given);

const networkIn = (given: CelValue): Network =>
  typeof given === "string" ? required(unlessMapped(parseNetwork(given)), "a text is no CIDR") : CIDR.read(given);

const isIn = (address: Address, ...networks: string[]): boolean =>
  networks.some((one) => holds(networkIn(one), address));

const isLoopback = (address: Address): boolean => isIn(address, "127.0.0.0/8", "::1/128");
const isLinkLocalUnicast = (address: Address): boolean => isIn(address, "169.254.0.0/16", "fe80::/10");

export const NETWORKS: readonly CelFunc[] = [
  ...functions({
    ip: (text: string) => IP.of(addressIn(text)),
    cidr: (text: string) => CIDR.of(networkIn(text)),
    isIP: (text: string) => unlessMapped(parseAddress(text)) !== undefined,
    isCIDR: (text: string) => unlessMapped(parseNetwork(text)) !== undefined,
    "ip.isCanonical": (text: string) => spellAddress(addressIn(text)) === text,
    string(value: CelValue) {
      if (IP.is(value)) return spellAddress(IP.read(value));
      return CIDR.is(value) ? spellNetwork(CIDR.read(value)) : standard("string", value);
    },
  }),
  ...methods(IP, {
    family: ({ family }) => BigInt(family),
    isUnspecified: ({ value }) => value === 0n,
    isLoopback,
    isLinkLocalUnicast,
    isLinkLocalMulticast: (address) => isIn(address, "224.0.0.0/24") || ((address.value >> 112n) & 0xff0fn) === 0xff02n,
    isGlobalUnicast: (address) =>
      address.value !== 0n &&
      !isLoopback(address) &&
      !isLinkLocalUnicast(address) &&
      !isIn(address, "255.255.255.255/32", "224.0.0.0/4", "ff00::/8"),
  }),
  ...methods(CIDR, {
    containsIP: (network, address: CelValue) => holds(network, addressIn(address)),
    containsCIDR: (network, other: CelValue) =>
      networkIn(other).prefixLength >= network.prefixLength && holds(network, networkIn(other)),
    ip: (network) => IP.of(network),
    masked: (network) => CIDR.of(masked(network)),
    prefixLength: ({ prefixLength }) => BigInt(prefixLength),
  }),
];
