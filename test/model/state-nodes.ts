export const stateNodes = (node) => [node, ...Object.values(node.states).flatMap(stateNodes)];
