CREATE TABLE `chat_agents` (
	`agent_id` text PRIMARY KEY NOT NULL,
	`token_name` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `signing_keys` (
	`owner_hash` text PRIMARY KEY NOT NULL,
	`public_key` text NOT NULL
);
