import { useSyncExternalStore } from "react";

/** A value that is stored outside React, and that components can subscribe to. */
export class SharedValue<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: Value) {}

  readonly get = (): Value => this.value;

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  use(): Value {
    return useSyncExternalStore(this.subscribe, this.get);
  }

  private readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}
