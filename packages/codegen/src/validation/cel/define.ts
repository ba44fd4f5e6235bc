// Short ways to define a function. The server has checked each rule's types, so most arguments are declared as any.
import { type CelFunc, type CelInput, type CelValue, CelScalar, celFunc, celMethod } from "@bufbuild/cel";

const { DYN } = CelScalar;

let overloads = 0;

type Body = (...args: never[]) => CelInput;

const anyOf = (count: number): (typeof DYN)[] => Array.from({ length: count }, () => DYN);

/** Each function takes as many arguments as its body declares. */
export const functions = (bodies: Readonly<Record<string, Body>>): CelFunc[] =>
  Object.entries(bodies).map(([name, body]) =>
    celFunc(name, anyOf(body.length), DYN, (...args: unknown[]) => body(...(args as never[]))),
  );

/** The methods of one type's values. Each body gets what `read` makes of the value, and then the arguments. */
export function methods<Target>(
  type: { is(value: CelValue): boolean; read(value: CelValue): Target },
  bodies: Readonly<Record<string, (target: Target, ...args: never[]) => CelInput>>,
): CelFunc[] {
  return Object.entries(bodies).map(([name, body]) => {
    const method = celMethod(name, DYN, anyOf(body.length - 1), DYN, function (...args: unknown[]) {
      return body(type.read(this), ...(args as never[]));
    });
    // Several types have a method of one name, and the library tells overloads apart by their ids.
    return Object.create(method, {
      id: { value: `${method.id} ${overloads++}` },
      call: {
        value: (id: number, target: CelValue | undefined, args: CelValue[]) =>
          target !== undefined && type.is(target) ? method.call(id, target, args) : undefined,
      },
    }) as CelFunc;
  });
}

export const TEXT = {
  is: (value: CelValue): boolean => typeof value === "string",
  read: (value: CelValue): string => value as string,
};

/** A reason for which a rule fails. Its text is shown, so it holds no value. */
export class RuleFailure extends Error {}

export function required<Value>(value: Value | undefined, reason: string): Value {
  if (value === undefined) throw new RuleFailure(reason);
  return value;
}

/** The steps that the running rule may still take. */
export const fuel = { left: 0 };

export function spend(steps: number): void {
  fuel.left -= steps;
  if (fuel.left < 0) throw new RuleFailure("it costs too much");
}

/** `isGreaterThan`, `isLessThan` and `compareTo`. */
export const comparisons = <Target>(
  compare: (target: Target, other: CelValue) => number,
): Record<string, (target: Target, other: CelValue) => CelInput> => ({
  isGreaterThan: (target, other) => compare(target, other) > 0,
  isLessThan: (target, other) => compare(target, other) < 0,
  compareTo: (target, other) => BigInt(Math.sign(compare(target, other))),
});
