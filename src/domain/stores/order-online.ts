/** The filter that keeps the stores which take orders. Apart from the other filters, which the menu page never needs. */
export const ORDER_ONLINE = 'order-online';
