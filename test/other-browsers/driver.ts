/** All that the tests need of a browser. Clicks and keys are real input, and go where the browser sends them. */
export interface Driver {
  visit(url: string): Promise<unknown>;
  /** Evaluates an expression in the page, and waits for it if it is a promise. */
  evaluate(expression: string): Promise<any>;
  click(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  /** What has been thrown in a page, or logged as an error. Empty it to accept one. */
  errors: string[];
  close(): Promise<unknown>;
}

export interface Launch {
  /** An empty folder for whatever the browser writes. */
  home: string;
  /** On 127.0.0.1. Every request for another host goes there. */
  proxyPort: number;
}
