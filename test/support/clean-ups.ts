/** Run in reverse order when the test file ends. */
export const cleanUps: (() => Promise<unknown>)[] = [];
