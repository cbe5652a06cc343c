import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { v4 as uuid } from "uuid";
import { queryClient } from "./query-client";

/**
 * A mutation for a user action. It reuses one idempotency key until it succeeds or its input changes, so that a retry
 * after a lost response has no duplicate effect.
 */
export function useAction<Result, Input = void>(
  performAction: (input: Input, options: { idempotencyKey: string }) => Promise<Result>,
  onSuccess?: (result: Result) => void,
): UseMutationResult<Result, Error, Input> {
  const lastRequest = useRef<{ input: string | undefined; key: string }>(undefined);
  return useMutation({
    mutationFn(actionInput: Input) {
      const input = JSON.stringify(actionInput);
      if (!lastRequest.current || lastRequest.current.input !== input)
        lastRequest.current = { input, key: uuid() };
      return performAction(actionInput, { idempotencyKey: lastRequest.current.key });
    },
    onSuccess(result) {
      lastRequest.current = undefined;
      onSuccess?.(result);
    },
    onSettled: () => void queryClient.invalidateQueries(),
  });
}
