CREATE TABLE `challenges` (
	`hash` text PRIMARY KEY NOT NULL,
	`credential_id` text NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `credentials` (
	`id` text PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`hash` text NOT NULL,
	`unbound` integer NOT NULL,
	`expires_at` integer NOT NULL,
	`public_key` text,
	`device` text,
	`revoked_at` integer
);
--> statement-breakpoint
CREATE INDEX `credentials_in_force` ON `credentials` (`agent_id`) WHERE revoked_at is null;--> statement-breakpoint
CREATE TABLE `nonces` (
	`nonce` text NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `owner_tokens` (
	`hash` text PRIMARY KEY NOT NULL,
	`machine` text NOT NULL,
	`is_revoked` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`generation` integer NOT NULL,
	`state` text NOT NULL,
	`used` integer NOT NULL,
	`last_seen_at` integer NOT NULL,
	`contact` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sessions_by_generation` ON `sessions` (`agent_id`,`generation`);--> statement-breakpoint
CREATE UNIQUE INDEX `sessions_one_open` ON `sessions` (`agent_id`) WHERE state = 'open';--> statement-breakpoint
CREATE TABLE `tokens` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`hash` text NOT NULL,
	`scopes` text NOT NULL,
	`profiles` text NOT NULL,
	`dirs` text NOT NULL,
	`addressees` text NOT NULL,
	`is_chat` integer NOT NULL,
	`created_at` integer NOT NULL,
	`expires_at` integer,
	`revoked_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `tokens_hash_unique` ON `tokens` (`hash`);--> statement-breakpoint
CREATE UNIQUE INDEX `tokens_one_name` ON `tokens` (`name`) WHERE revoked_at is null;--> statement-breakpoint
CREATE TABLE `notifications` (
	`number` integer PRIMARY KEY NOT NULL,
	`target` text NOT NULL,
	`created_at` integer NOT NULL,
	`held_until` integer,
	`payload` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `notifications_by_target` ON `notifications` (`target`,`number`);--> statement-breakpoint
CREATE TABLE `archive_marks` (
	`number` integer PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `attachments` (
	`job` integer NOT NULL,
	`kind` text NOT NULL,
	`value` text NOT NULL,
	PRIMARY KEY(`job`, `kind`)
);
--> statement-breakpoint
CREATE TABLE `attempts` (
	`key` integer PRIMARY KEY NOT NULL,
	`job` integer NOT NULL,
	`number` integer NOT NULL,
	`host` text NOT NULL,
	`turn_end` integer NOT NULL,
	`state` text NOT NULL,
	`reason` text,
	`error` text,
	`process` text,
	`billing` text,
	`session_id` text,
	`usage` text,
	`started_at` integer NOT NULL,
	`ended_at` integer,
	`result` text
);
--> statement-breakpoint
CREATE TABLE `audit` (
	`job` integer NOT NULL,
	`number` integer NOT NULL,
	`attempt` integer NOT NULL,
	`at` integer NOT NULL,
	`type` text NOT NULL,
	`names_files` integer NOT NULL,
	`chars` integer NOT NULL,
	`entry` text NOT NULL,
	PRIMARY KEY(`job`, `number`)
);
--> statement-breakpoint
CREATE INDEX `audit_writes` ON `audit` (`job`,`number`) WHERE names_files;--> statement-breakpoint
CREATE INDEX `audit_texts` ON `audit` (`job`,`number`) WHERE type = 'text';--> statement-breakpoint
CREATE INDEX `audit_compactions` ON `audit` (`job`,`number`) WHERE type = 'compaction';--> statement-breakpoint
CREATE TABLE `events` (
	`last_id` integer PRIMARY KEY NOT NULL,
	`batch` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `gates` (
	`name` text NOT NULL,
	`reason` text NOT NULL,
	`detail` text,
	`holds_all` integer NOT NULL,
	`closed_at` integer NOT NULL,
	`reopens_at` integer,
	PRIMARY KEY(`name`, `reason`)
);
--> statement-breakpoint
CREATE TABLE `idempotency_keys` (
	`caller` text NOT NULL,
	`key` text NOT NULL,
	`fingerprint` text NOT NULL,
	`target` integer NOT NULL,
	PRIMARY KEY(`caller`, `key`)
);
--> statement-breakpoint
CREATE TABLE `jobs` (
	`number` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`name` text,
	`application` text,
	`run_id` text,
	`addressee` text,
	`machine` text NOT NULL,
	`profile` text NOT NULL,
	`login` text NOT NULL,
	`cwd` text,
	`folder` text,
	`priority` integer NOT NULL,
	`options` text,
	`prompt_preview` text NOT NULL,
	`run_at` integer,
	`created_at` integer NOT NULL,
	`state` text NOT NULL,
	`reason` text,
	`lane` text,
	`rank` integer NOT NULL,
	`until` integer,
	`due_at` integer,
	`auto_resume` integer NOT NULL,
	`quota_resumes` integer NOT NULL,
	`outages` integer NOT NULL,
	`holds_folder` integer NOT NULL,
	`session_id` text,
	`attempt_count` integer NOT NULL,
	`live` text,
	`message_count` integer NOT NULL,
	`message_chars` integer NOT NULL,
	`answered` integer NOT NULL,
	`turn_end` integer NOT NULL,
	`turn_sent` integer NOT NULL,
	`result_preview` text,
	`pause_detail` text,
	`error` text,
	`progress` text,
	`attention` text,
	`usage` text,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `jobs_ready` ON `jobs` (`lane`,rank desc,`number`) WHERE lane is not null;--> statement-breakpoint
CREATE INDEX `jobs_due` ON `jobs` (`due_at`) WHERE due_at is not null;--> statement-breakpoint
CREATE INDEX `jobs_by_state` ON `jobs` (`state`,`number`) WHERE state <> 'succeeded';--> statement-breakpoint
CREATE INDEX `jobs_by_name` ON `jobs` (`name`,`number`) WHERE name is not null;--> statement-breakpoint
CREATE INDEX `jobs_by_application` ON `jobs` (`application`,`number`) WHERE application is not null;--> statement-breakpoint
CREATE INDEX `jobs_by_run` ON `jobs` (`run_id`,`name`) WHERE run_id is not null;--> statement-breakpoint
CREATE INDEX `jobs_long_lived` ON `jobs` (`updated_at`) WHERE updated_at - created_at > 3600000;--> statement-breakpoint
CREATE UNIQUE INDEX `jobs_one_holder` ON `jobs` (`folder`,`machine`) WHERE holds_folder;--> statement-breakpoint
CREATE TABLE `logins` (
	`name` text PRIMARY KEY NOT NULL,
	`outages` integer NOT NULL,
	`windows` text,
	`reported_at` integer
);
--> statement-breakpoint
CREATE TABLE `messages` (
	`key` integer PRIMARY KEY NOT NULL,
	`job` integer NOT NULL,
	`number` integer NOT NULL,
	`created_at` integer NOT NULL,
	`text` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `tallies` (
	`state` text PRIMARY KEY NOT NULL,
	`count` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `agents` (
	`id` text PRIMARY KEY NOT NULL,
	`project_id` text NOT NULL,
	`project` text NOT NULL,
	`name` text NOT NULL,
	`handle` text NOT NULL,
	`description` text NOT NULL,
	`kind` text NOT NULL,
	`residence` text,
	`created_at` integer NOT NULL,
	`revoked_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `agents_one_name` ON `agents` (`handle`,`project_id`);--> statement-breakpoint
CREATE INDEX `agents_by_project` ON `agents` (`project_id`,`id`);--> statement-breakpoint
CREATE TABLE `conversations` (
	`number` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`first` text NOT NULL,
	`second` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `conversations_one_per_pair` ON `conversations` (`first`,`second`);--> statement-breakpoint
CREATE TABLE `letters` (
	`number` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`conversation_id` text NOT NULL,
	`sequence` integer NOT NULL,
	`sender_id` text,
	`sender_name` text NOT NULL,
	`author_type` text NOT NULL,
	`recipient_id` text NOT NULL,
	`inbox` text,
	`type` text NOT NULL,
	`in_reply_to` text,
	`cause` integer,
	`depth` integer NOT NULL,
	`wake` integer NOT NULL,
	`created_at` integer NOT NULL,
	`retrieved_at` integer,
	`acknowledged_at` integer,
	`bytes` integer NOT NULL,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `letters_in_order` ON `letters` (`conversation_id`,`sequence`);--> statement-breakpoint
CREATE INDEX `letters_unacknowledged` ON `letters` (`inbox`,`number`) WHERE inbox is not null;--> statement-breakpoint
CREATE INDEX `letters_undelivered` ON `letters` (`inbox`,`number`) WHERE inbox is not null and retrieved_at is null;--> statement-breakpoint
CREATE TABLE `turns` (
	`letter` integer PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`edition` integer NOT NULL,
	`conversation_id` text NOT NULL,
	`job` integer NOT NULL,
	`message` integer NOT NULL,
	`root` integer NOT NULL,
	`counted_at` integer
);
--> statement-breakpoint
CREATE INDEX `turns_by_conversation` ON `turns` (`conversation_id`,`agent_id`,`job`,`message`);--> statement-breakpoint
CREATE INDEX `turns_by_job` ON `turns` (`job`,`message`);--> statement-breakpoint
CREATE INDEX `turns_by_root` ON `turns` (`root`);--> statement-breakpoint
CREATE INDEX `turns_counted` ON `turns` (`agent_id`,`counted_at`) WHERE counted_at is not null;--> statement-breakpoint
CREATE TABLE `instances` (
	`id` text PRIMARY KEY NOT NULL,
	`machine` text NOT NULL,
	`home` text,
	`alive_until` integer NOT NULL,
	`hosts` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `request_counts` (
	`name` text PRIMARY KEY NOT NULL,
	`started_at` integer NOT NULL,
	`count` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `seats` (
	`agent_id` text PRIMARY KEY NOT NULL,
	`session_id` text NOT NULL,
	`instance_id` text NOT NULL,
	`until` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `dependencies` (
	`job` integer NOT NULL,
	`needs` integer NOT NULL,
	`is_met` integer NOT NULL,
	PRIMARY KEY(`job`, `is_met`, `needs`)
);
--> statement-breakpoint
CREATE INDEX `dependencies_by_need` ON `dependencies` (`needs`);--> statement-breakpoint
CREATE TABLE `run_snapshots` (
	`number` integer PRIMARY KEY NOT NULL,
	`inputs` text NOT NULL,
	`source` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `runs` (
	`number` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`application` text,
	`workflow` text NOT NULL,
	`created_at` integer NOT NULL,
	`halt` text,
	`is_set_up` integer NOT NULL,
	`counts` text NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `runs_by_application` ON `runs` (`application`,`number`);--> statement-breakpoint
CREATE TABLE `workflows` (
	`application` text NOT NULL,
	`name` text NOT NULL,
	`updated_at` integer NOT NULL,
	`definition` text NOT NULL,
	`source` text NOT NULL,
	PRIMARY KEY(`application`, `name`)
);
