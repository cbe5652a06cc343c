import { getErrorCode, validate } from "@firefly/api";
import {
  type CallToolResult,
  INVALID_PARAMS,
  ProtocolError,
  type Tool as ToolListing,
} from "@modelcontextprotocol/server";
import { z } from "zod";
import { formatToolError } from "./advice";
import type { Toolbox } from "./server";
import type { Tool } from "./tool";

/** Omits regex patterns, since model APIs reject some and all cost tokens. The tool still validates them. */
function toJsonSchema(zodSchema: z.ZodObject): ToolListing["inputSchema"] {
  // `extend` returns an unnamed copy. A named schema would become a `$ref`, where MCP requires an inline object.
  const { $schema: _, ...schema } = z.toJSONSchema(zodSchema.extend({}), {
    io: "input",
    override: ({ jsonSchema }) => {
      delete jsonSchema.pattern;
      delete jsonSchema.id;
    },
  });
  return schema as ToolListing["inputSchema"];
}

function toToolListing({ name, title, description, annotations, input, output }: Tool<never>): ToolListing {
  return {
    name,
    title,
    description,
    annotations,
    inputSchema: toJsonSchema(input),
    outputSchema: toJsonSchema(output),
  };
}

function toErrorResult(error: unknown): CallToolResult {
  return {
    isError: true,
    content: [{ type: "text", text: `${getErrorCode(error) ?? "INTERNAL"}: ${formatToolError(error)}` }],
  };
}

/**
 * A tool's error is returned as its result, so that a model can act on it. `consumeRateLimit` may reject a call that
 * would start work for another agent.
 */
export function createToolbox<Context>(
  tools: readonly Tool<Context>[],
  context: Context,
  consumeRateLimit: () => void,
): Toolbox {
  const names = tools.map(({ name }) => name);
  return {
    list: () => tools.map(toToolListing),
    async run(name, input, call) {
      const tool = tools[names.indexOf(name)];
      if (!tool)
        throw new ProtocolError(INVALID_PARAMS, `There is no such tool. Use one of: ${names.join(", ")}`);
      try {
        const validatedInput = validate(tool.input, input);
        if (tool.annotations.openWorldHint) consumeRateLimit();
        const output = await tool.run(validatedInput, context, call);
        return { content: [{ type: "text", text: JSON.stringify(output) }], structuredContent: output };
      } catch (error) {
        return toErrorResult(error);
      }
    },
  };
}
