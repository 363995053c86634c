/** Runs in the page. The sheet is `window.googlePaySheet`, which a test approves or closes. */
function standIn() {
  const page: any = globalThis;
  const token = JSON.stringify({ protocolVersion: 'ECv2', signature: 'signature', signedMessage: 'sealed' });

  class PaymentsClient {
    options;
    constructor(options) {
      this.options = options;
    }
    async isReadyToPay() {
      return { result: true };
    }
    prefetchPaymentData() {}
    createButton({ onClick }) {
      const button = Object.assign(document.createElement('button'), {
        type: 'button',
        textContent: 'Order with Google Pay',
        onclick: onClick,
      });
      button.style.cssText = 'width:100%;height:100%;border-radius:12px;background:#000;color:#fff';
      return button;
    }
    loadPaymentData(request) {
      return new Promise((resolve, reject) => {
        page.googlePaySheet = {
          shown: { environment: this.options.environment, ...request },
          approve: () => resolve({ paymentMethodData: { tokenizationData: { token } } }),
          close: (statusCode) => reject({ statusCode }),
        };
      });
    }
  }
  page.google = { payments: { api: { PaymentsClient } } };
}

/** Answers for Google's script inside the browser, so that no request leaves the machine. */
export function installGooglePay(context) {
  return context.route('https://pay.google.com/gp/p/js/pay.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: `(${standIn.toString()})()` }),
  );
}
