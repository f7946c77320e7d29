// The package ships no types.
declare module 'xliff' {
  export function jsToXliff12(document: object): Promise<string>;
  export function xliff12ToJs(
    xml: string,
    options: { captureSpacesBetweenElements: boolean },
    done: (error: Error | null, document: unknown) => void,
  ): void;
}
