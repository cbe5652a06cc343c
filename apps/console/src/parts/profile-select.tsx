import type { ComponentProps, ReactNode } from "react";
import { useStatus } from "../api/queries";
import { Select } from "../ui/fields";

export function ProfileSelect(selectProps: ComponentProps<"select">): ReactNode {
  const profiles = useStatus().data?.profiles ?? [];
  const choices = profiles.map(
    ({ name, problem }) => [name, problem ? `${name} (not installed)` : name] as const,
  );
  return (
    <Select name="profile" label="Profile" choices={[["", "The default"], ...choices]} {...selectProps} />
  );
}
