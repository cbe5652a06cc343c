import dagre from "@dagrejs/dagre";
import type { RunStep } from "@firefly/api";
import { type ReactNode, useMemo } from "react";
import { Link } from "wouter";
import { StateBadge, TONES } from "../../ui/state";

const NODE_SIZE = { width: 152, height: 58 };
const MARGIN = 20;

interface Point {
  x: number;
  y: number;
}

type StepDependencies = [name: string, needs: string[]][];

function computeLayout(dependencies: StepDependencies, isNarrow: boolean) {
  const graph = new dagre.graphlib.Graph().setGraph({
    rankdir: isNarrow ? "TB" : "LR",
    nodesep: 14,
    ranksep: 52,
    marginx: MARGIN,
    marginy: MARGIN,
  });
  const getNodeId = (stepName: string) => String(dependencies.findIndex(([name]) => name === stepName));
  for (const index of dependencies.keys()) graph.setNode(String(index), { ...NODE_SIZE });
  for (const [name, needs] of dependencies)
    for (const dependency of needs) graph.setEdge(getNodeId(dependency), getNodeId(name), {});
  dagre.layout(graph);

  const getCentre = (index: string): Point => graph.node(index);
  const edges = graph.edges().map(({ v, w }) => ({
    key: `${v} ${w}`,
    from: Number(v),
    path: buildEdgePath(getCentre(v), getCentre(w), isNarrow),
  }));
  const { width, height } = graph.graph();
  return { width, height, edges, centres: dependencies.map((_, index) => getCentre(String(index))) };
}

/** Returns the SVG path from the trailing edge of the node at `from` to the leading edge of the node at `to`. */
function buildEdgePath(from: Point, to: Point, isDownward: boolean): string {
  const [dx, dy] = isDownward ? [0, NODE_SIZE.height / 2] : [NODE_SIZE.width / 2, 0];
  const [start, end] = [
    { x: from.x + dx, y: from.y + dy },
    { x: to.x - dx, y: to.y - dy },
  ];
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const controlPoints = isDownward
    ? `${start.x} ${middle.y} ${end.x} ${middle.y}`
    : `${middle.x} ${start.y} ${middle.x} ${end.y}`;
  return `M ${start.x} ${start.y} C ${controlPoints} ${end.x} ${end.y}`;
}

export function Graph({ steps }: { steps: readonly RunStep[] }): ReactNode {
  // Serialized, so that a change of a step's state does not recompute the layout.
  const dependencies = JSON.stringify(steps.map(({ name, needs }) => [name, needs]));
  const { width, height, edges, centres } = useMemo(
    () => computeLayout(JSON.parse(dependencies), matchMedia("(width < 760px)").matches),
    [dependencies],
  );
  return (
    <figure className="graph" aria-label="The run's graph">
      <div style={{ width, height }}>
        <svg width={width} height={height} aria-hidden="true">
          {edges.map(({ key, from, path }) => (
            <path
              key={key}
              d={path}
              className={steps[from]?.state === "succeeded" ? "satisfied" : undefined}
            />
          ))}
        </svg>
        {steps.map(({ name, jobId, state }, index) => {
          const { x = 0, y = 0 } = centres[index] ?? {};
          return (
            <Link
              key={name}
              href={`/jobs/${jobId}`}
              className={`node ${TONES[state]}`}
              style={{ ...NODE_SIZE, left: x - NODE_SIZE.width / 2, top: y - NODE_SIZE.height / 2 }}
            >
              <strong className="clipped">{name}</strong>
              <StateBadge state={state} />
            </Link>
          );
        })}
      </div>
    </figure>
  );
}
