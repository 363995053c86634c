import type { Point } from '@dagrejs/dagre';
import type { AnyStateMachine } from 'xstate';
import { layOut, LINE, PADDING, TITLE, type Arrow, type Line, type Shape } from './layout.ts';
import type { Move } from './outline.ts';

const STYLE = `
.chart text { font: 11px ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace; fill: #57504a }
.chart .name { font: 600 13px system-ui, sans-serif; fill: #211a16 }
.chart .port { fill: #1c528f }
.chart .state > rect { fill: #fff; stroke: #b9afa5 }
.chart .group > rect { fill: #fbf8f4; stroke: #d9d0c5 }
.chart .group .group > rect { fill: #f5f0e9 }
.chart .region > rect { stroke: #b9afa5; stroke-dasharray: 6 4 }
.chart .final > rect { stroke: #211a16; stroke-width: 3 }
.chart .start { fill: #211a16 }
.chart .marker > rect { fill: #ebe4da }
.chart .arrow { fill: none; stroke: #978c82; stroke-width: 1.2; marker-end: url(#tip) }
.chart .relay { stroke-dasharray: 3 4 }
.chart .label > rect { fill: #fff; stroke: #ebe4da }`;

const tip = (id: string, colour: string) =>
  `<marker id="${id}" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L8 4L0 8z" fill="${colour}"/></marker>`;

const escapeXml = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const { round } = Math;
const at = ({ x, y }: Point) => `${round(x)} ${round(y)}`;
const rect = (width: number, height: number, radius: number) =>
  `<rect width="${round(width)}" height="${round(height)}" rx="${radius}"/>`;

function movesAttribute(moves: (Move | undefined)[]): string {
  const keys = new Set(moves.flatMap((move) => move?.key ?? []));
  return keys.size > 0 ? ` data-moves="${[...keys].join(' ')}"` : '';
}

function linesSvg(lines: Line[], x: number, top: number): string[] {
  return lines.map(
    ({ text, move }, index) =>
      `<text x="${round(x)}" y="${top + index * LINE}"${move ? movesAttribute([move]) : ' class="port"'}>${escapeXml(text)}</text>`,
  );
}

/** Rounds each bend, from the middle of one stretch to the middle of the next. */
function curveThrough(points: Point[]): string {
  return points
    .map((point, index) => {
      const next = points[index + 1];
      if (index === 0 || !next) return `${next ? 'M' : 'L'}${at(point)}`;
      return `Q${at(point)} ${at({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
    })
    .join('');
}

function arrowSvg({ points, lines, relayed }: Arrow): string {
  const kind = lines.length === 0 && relayed.length > 0 ? 'arrow relay' : 'arrow';
  const moves = movesAttribute([...lines.map(({ move }) => move), ...relayed]);
  return `<path class="${kind}"${moves} d="${curveThrough(points)}"/>`;
}

function labelSvg({ lines, label: { x, y, width, height } }: Arrow): string[] {
  if (lines.length === 0) return [];
  return [
    `<g class="label" text-anchor="middle" transform="translate(${at({ x: x - width / 2, y: y - height / 2 })})">`,
    rect(width, height, 5),
    ...linesSvg(lines, width / 2, 13),
    '</g>',
  ];
}

function shapeSvg(shape: Shape): string[] {
  const { x, y, width, height } = shape;
  const place = `transform="translate(${at({ x: x - width / 2, y: y - height / 2 })})"`;
  if (shape.kind === 'start') return [`<circle class="start" cx="${round(x)}" cy="${round(y)}" r="5"/>`];
  if (shape.kind !== 'state') {
    const text = `<text x="${round(width / 2)}" y="15" text-anchor="middle">${shape.text}</text>`;
    return [`<g class="marker" ${place}>${rect(width, height, 11)}${text}</g>`];
  }
  const { state, lines, inside } = shape;
  const kinds = [
    'state',
    inside && 'group',
    state.parent?.type === 'parallel' && 'region',
    state.type === 'final' && 'final',
  ];
  return [
    `<g class="${kinds.filter(Boolean).join(' ')}" data-state="${state.id}" ${place}>`,
    `<title>${escapeXml(state.description ?? state.key)}</title>`,
    rect(width, height, 9),
    `<text class="name" x="${PADDING}" y="21">${state.key}</text>`,
    ...linesSvg(lines, PADDING, TITLE + 9),
    ...(inside
      ? [
          `<g transform="translate(${at({ x: (width - inside.width) / 2, y: height - inside.height - PADDING })})">`,
          ...inside.arrows.map(arrowSvg),
          ...inside.arrows.flatMap(labelSvg),
          ...inside.shapes.flatMap(shapeSvg),
          '</g>',
        ]
      : []),
    '</g>',
  ];
}

/** A chart as an SVG document. `data-state` and `data-moves` say what each part stands for. */
export function diagramOf({ root, id }: AnyStateMachine): string {
  const shape = layOut(root);
  const [width, height] = [round(shape.width) + 4, round(shape.height) + 4];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="chart" role="img" aria-label="The ${id} chart" width="${width}" height="${height}" viewBox="-2 -2 ${width} ${height}">`,
    `<style>${STYLE}\n</style>`,
    `<defs>${tip('tip', '#978c82')}${tip('lit-tip', '#c2410c')}</defs>`,
    ...shapeSvg(shape),
    '</svg>\n',
  ].join('\n');
}
