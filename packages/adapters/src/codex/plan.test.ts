import { expect, test } from "vitest";
import { Plan } from "./plan";

const createWindow = (usedPercent, windowDurationMins, resetsAt) => ({
  usedPercent,
  windowDurationMins,
  resetsAt,
});

function createPlanWithReports(...reports) {
  const plan = new Plan();
  for (const rateLimits of reports) plan.add({ rateLimits });
  return plan;
}

test("a report merges with earlier reports, and a model-specific limit does not replace the plan's limits", () => {
  const plan = createPlanWithReports(
    { limitId: "codex", primary: createWindow(10, 300, 1), secondary: createWindow(20, 10_080, 2) },
    { primary: createWindow(11, 300, 1) },
    { limitId: "small", primary: createWindow(0, 300, 3) },
  );

  expect(plan.windows).toEqual([
    { name: "5h", usedPercent: 11, resetsAt: 1000 },
    { name: "168h", usedPercent: 20, resetsAt: 2000 },
    { name: "small 5h", usedPercent: 0, resetsAt: 3000 },
  ]);
});

test("another model's exhausted window neither delays the reset nor counts as overage", () => {
  const otherModelReport = {
    limitId: "small",
    primary: createWindow(100, 10_080, 9),
    credits: { hasCredits: true },
  };
  const mainReport = { primary: createWindow(100, 300, 1) };

  expect(createPlanWithReports(otherModelReport).overage).toBeUndefined();
  expect(createPlanWithReports(otherModelReport, mainReport)).toMatchObject({
    resetsAt: 1000,
    overage: { resetsAt: 1000 },
  });
  expect(createPlanWithReports(mainReport, otherModelReport).overage).toEqual({ resetsAt: 1000 });
});
