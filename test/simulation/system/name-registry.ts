/** Maps the names that a history uses to the ids that the product assigns, in both directions. */
export class NameRegistry {
  private readonly ids = new Map<string, string>();
  private readonly names = new Map<string, string>();

  register(name: string, id: string): string {
    this.ids.set(name, id);
    this.names.set(id, name);
    return name;
  }

  has(name: string): boolean {
    return this.ids.has(name);
  }

  getId(name: string): string {
    const id = this.ids.get(name);
    if (id === undefined) throw new Error(`The system has no ${name}.`);
    return id;
  }

  findName(id: string | null): string | undefined {
    return this.names.get(id ?? "");
  }
}
