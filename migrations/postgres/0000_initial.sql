CREATE SCHEMA "firefly";
--> statement-breakpoint
CREATE TABLE "firefly"."agents" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"project_id" text COLLATE "C" NOT NULL,
	"project" text COLLATE "C" NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"handle" text COLLATE "C" NOT NULL,
	"description" text COLLATE "C" NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"residence" text,
	"created_at" bigint NOT NULL,
	"revoked_at" bigint
);
--> statement-breakpoint
CREATE TABLE "firefly"."archive_marks" (
	"number" bigint PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."attachments" (
	"job" bigint NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"value" text NOT NULL,
	CONSTRAINT "attachments_job_kind_pk" PRIMARY KEY("job","kind")
);
--> statement-breakpoint
CREATE TABLE "firefly"."attempts" (
	"key" bigint PRIMARY KEY NOT NULL,
	"job" bigint NOT NULL,
	"number" bigint NOT NULL,
	"host" text COLLATE "C" NOT NULL,
	"turn_end" bigint NOT NULL,
	"state" text COLLATE "C" NOT NULL,
	"reason" text COLLATE "C",
	"error" text,
	"process" text,
	"billing" text COLLATE "C",
	"session_id" text COLLATE "C",
	"usage" text,
	"started_at" bigint NOT NULL,
	"ended_at" bigint,
	"result" text
);
--> statement-breakpoint
CREATE TABLE "firefly"."audit" (
	"job" bigint NOT NULL,
	"number" bigint NOT NULL,
	"attempt" bigint NOT NULL,
	"at" bigint NOT NULL,
	"type" text COLLATE "C" NOT NULL,
	"names_files" boolean NOT NULL,
	"chars" bigint NOT NULL,
	"entry" text NOT NULL,
	CONSTRAINT "audit_job_number_pk" PRIMARY KEY("job","number")
);
--> statement-breakpoint
CREATE TABLE "firefly"."challenges" (
	"hash" text COLLATE "C" PRIMARY KEY NOT NULL,
	"credential_id" text COLLATE "C" NOT NULL,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."conversations" (
	"number" bigint PRIMARY KEY NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"first" text COLLATE "C" NOT NULL,
	"second" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."credentials" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"agent_id" text COLLATE "C" NOT NULL,
	"hash" text COLLATE "C" NOT NULL,
	"unbound" boolean NOT NULL,
	"expires_at" bigint NOT NULL,
	"public_key" text COLLATE "C",
	"device" text,
	"revoked_at" bigint
);
--> statement-breakpoint
CREATE TABLE "firefly"."dependencies" (
	"job" bigint NOT NULL,
	"needs" bigint NOT NULL,
	"is_met" boolean NOT NULL,
	CONSTRAINT "dependencies_job_is_met_needs_pk" PRIMARY KEY("job","is_met","needs")
);
--> statement-breakpoint
CREATE TABLE "firefly"."events" (
	"last_id" bigint PRIMARY KEY NOT NULL,
	"batch" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."gates" (
	"name" text COLLATE "C" NOT NULL,
	"reason" text COLLATE "C" NOT NULL,
	"detail" text,
	"holds_all" boolean NOT NULL,
	"closed_at" bigint NOT NULL,
	"reopens_at" bigint,
	CONSTRAINT "gates_name_reason_pk" PRIMARY KEY("name","reason")
);
--> statement-breakpoint
CREATE TABLE "firefly"."idempotency_keys" (
	"caller" text COLLATE "C" NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"fingerprint" text COLLATE "C" NOT NULL,
	"target" bigint NOT NULL,
	CONSTRAINT "idempotency_keys_caller_key_pk" PRIMARY KEY("caller","key")
);
--> statement-breakpoint
CREATE TABLE "firefly"."instances" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"machine" text COLLATE "C" NOT NULL,
	"home" text COLLATE "C",
	"alive_until" bigint NOT NULL,
	"hosts" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."jobs" (
	"number" bigint PRIMARY KEY NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"name" text COLLATE "C",
	"application" text COLLATE "C",
	"run_id" text COLLATE "C",
	"addressee" text COLLATE "C",
	"machine" text COLLATE "C" NOT NULL,
	"profile" text COLLATE "C" NOT NULL,
	"login" text COLLATE "C" NOT NULL,
	"cwd" text COLLATE "C",
	"folder" text COLLATE "C",
	"priority" bigint NOT NULL,
	"options" text,
	"prompt_preview" text NOT NULL,
	"run_at" bigint,
	"created_at" bigint NOT NULL,
	"state" text COLLATE "C" NOT NULL,
	"reason" text COLLATE "C",
	"lane" text COLLATE "C",
	"rank" bigint NOT NULL,
	"until" bigint,
	"due_at" bigint,
	"auto_resume" boolean NOT NULL,
	"quota_resumes" bigint NOT NULL,
	"outages" bigint NOT NULL,
	"holds_folder" boolean NOT NULL,
	"session_id" text COLLATE "C",
	"attempt_count" bigint NOT NULL,
	"live" text,
	"message_count" bigint NOT NULL,
	"message_chars" bigint NOT NULL,
	"answered" bigint NOT NULL,
	"turn_end" bigint NOT NULL,
	"turn_sent" boolean NOT NULL,
	"result_preview" text,
	"pause_detail" text,
	"error" text,
	"progress" text,
	"attention" text,
	"usage" text,
	"updated_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."letters" (
	"number" bigint PRIMARY KEY NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"conversation_id" text COLLATE "C" NOT NULL,
	"sequence" bigint NOT NULL,
	"sender_id" text COLLATE "C",
	"sender_name" text COLLATE "C" NOT NULL,
	"author_type" text COLLATE "C" NOT NULL,
	"recipient_id" text COLLATE "C" NOT NULL,
	"inbox" text COLLATE "C",
	"type" text COLLATE "C" NOT NULL,
	"in_reply_to" text COLLATE "C",
	"cause" bigint,
	"depth" bigint NOT NULL,
	"wake" boolean NOT NULL,
	"created_at" bigint NOT NULL,
	"retrieved_at" bigint,
	"acknowledged_at" bigint,
	"bytes" bigint NOT NULL,
	"body" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."logins" (
	"name" text COLLATE "C" PRIMARY KEY NOT NULL,
	"outages" bigint NOT NULL,
	"windows" text,
	"reported_at" bigint
);
--> statement-breakpoint
CREATE TABLE "firefly"."messages" (
	"key" bigint PRIMARY KEY NOT NULL,
	"job" bigint NOT NULL,
	"number" bigint NOT NULL,
	"created_at" bigint NOT NULL,
	"text" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."nonces" (
	"nonce" text COLLATE "C" NOT NULL,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."notifications" (
	"number" bigint PRIMARY KEY NOT NULL,
	"target" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	"held_until" bigint,
	"payload" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."owner_tokens" (
	"hash" text COLLATE "C" PRIMARY KEY NOT NULL,
	"machine" text COLLATE "C" NOT NULL,
	"is_revoked" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."request_counts" (
	"name" text COLLATE "C" PRIMARY KEY NOT NULL,
	"started_at" bigint NOT NULL,
	"count" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."run_snapshots" (
	"number" bigint PRIMARY KEY NOT NULL,
	"inputs" text NOT NULL,
	"source" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."runs" (
	"number" bigint PRIMARY KEY NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"application" text COLLATE "C",
	"workflow" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	"halt" text COLLATE "C",
	"is_set_up" boolean NOT NULL,
	"counts" text NOT NULL,
	"updated_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."seats" (
	"agent_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"session_id" text COLLATE "C" NOT NULL,
	"instance_id" text COLLATE "C" NOT NULL,
	"until" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."sessions" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"agent_id" text COLLATE "C" NOT NULL,
	"generation" bigint NOT NULL,
	"state" text COLLATE "C" NOT NULL,
	"used" boolean NOT NULL,
	"last_seen_at" bigint NOT NULL,
	"contact" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."tallies" (
	"state" text COLLATE "C" PRIMARY KEY NOT NULL,
	"count" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."tokens" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"hash" text COLLATE "C" NOT NULL,
	"scopes" text NOT NULL,
	"profiles" text NOT NULL,
	"dirs" text NOT NULL,
	"addressees" text NOT NULL,
	"is_chat" boolean NOT NULL,
	"created_at" bigint NOT NULL,
	"expires_at" bigint,
	"revoked_at" bigint,
	CONSTRAINT "tokens_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "firefly"."turns" (
	"letter" bigint PRIMARY KEY NOT NULL,
	"agent_id" text COLLATE "C" NOT NULL,
	"edition" bigint NOT NULL,
	"conversation_id" text COLLATE "C" NOT NULL,
	"job" bigint NOT NULL,
	"message" bigint NOT NULL,
	"root" bigint NOT NULL,
	"counted_at" bigint
);
--> statement-breakpoint
CREATE TABLE "firefly"."workflows" (
	"application" text COLLATE "C" NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"updated_at" bigint NOT NULL,
	"definition" text NOT NULL,
	"source" text NOT NULL,
	CONSTRAINT "workflows_application_name_pk" PRIMARY KEY("application","name")
);
--> statement-breakpoint
CREATE UNIQUE INDEX "agents_one_name" ON "firefly"."agents" USING btree ("handle","project_id");--> statement-breakpoint
CREATE INDEX "agents_by_project" ON "firefly"."agents" USING btree ("project_id","id");--> statement-breakpoint
CREATE INDEX "audit_writes" ON "firefly"."audit" USING btree ("job","number") WHERE names_files;--> statement-breakpoint
CREATE INDEX "audit_texts" ON "firefly"."audit" USING btree ("job","number") WHERE type = 'text';--> statement-breakpoint
CREATE INDEX "audit_compactions" ON "firefly"."audit" USING btree ("job","number") WHERE type = 'compaction';--> statement-breakpoint
CREATE UNIQUE INDEX "conversations_one_per_pair" ON "firefly"."conversations" USING btree ("first","second");--> statement-breakpoint
CREATE INDEX "credentials_in_force" ON "firefly"."credentials" USING btree ("agent_id") WHERE revoked_at is null;--> statement-breakpoint
CREATE INDEX "dependencies_by_need" ON "firefly"."dependencies" USING btree ("needs");--> statement-breakpoint
CREATE INDEX "jobs_ready" ON "firefly"."jobs" USING btree ("lane",rank desc,"number") WHERE lane is not null;--> statement-breakpoint
CREATE INDEX "jobs_due" ON "firefly"."jobs" USING btree ("due_at") WHERE due_at is not null;--> statement-breakpoint
CREATE INDEX "jobs_by_state" ON "firefly"."jobs" USING btree ("state","number") WHERE state <> 'succeeded';--> statement-breakpoint
CREATE INDEX "jobs_by_name" ON "firefly"."jobs" USING btree ("name","number") WHERE name is not null;--> statement-breakpoint
CREATE INDEX "jobs_by_application" ON "firefly"."jobs" USING btree ("application","number") WHERE application is not null;--> statement-breakpoint
CREATE INDEX "jobs_by_run" ON "firefly"."jobs" USING btree ("run_id","name") WHERE run_id is not null;--> statement-breakpoint
CREATE INDEX "jobs_long_lived" ON "firefly"."jobs" USING btree ("updated_at") WHERE updated_at - created_at > 3600000;--> statement-breakpoint
CREATE UNIQUE INDEX "jobs_one_holder" ON "firefly"."jobs" USING btree ("folder","machine") WHERE holds_folder;--> statement-breakpoint
CREATE UNIQUE INDEX "letters_in_order" ON "firefly"."letters" USING btree ("conversation_id","sequence");--> statement-breakpoint
CREATE INDEX "letters_unacknowledged" ON "firefly"."letters" USING btree ("inbox","number") WHERE inbox is not null;--> statement-breakpoint
CREATE INDEX "letters_undelivered" ON "firefly"."letters" USING btree ("inbox","number") WHERE inbox is not null and retrieved_at is null;--> statement-breakpoint
CREATE INDEX "nonces_by_nonce" ON "firefly"."nonces" USING btree ("nonce");--> statement-breakpoint
CREATE INDEX "notifications_by_target" ON "firefly"."notifications" USING btree ("target","number");--> statement-breakpoint
CREATE INDEX "runs_by_application" ON "firefly"."runs" USING btree ("application","number");--> statement-breakpoint
CREATE UNIQUE INDEX "sessions_by_generation" ON "firefly"."sessions" USING btree ("agent_id","generation");--> statement-breakpoint
CREATE UNIQUE INDEX "sessions_one_open" ON "firefly"."sessions" USING btree ("agent_id") WHERE state = 'open';--> statement-breakpoint
CREATE UNIQUE INDEX "tokens_one_name" ON "firefly"."tokens" USING btree ("name") WHERE revoked_at is null;--> statement-breakpoint
CREATE INDEX "turns_by_conversation" ON "firefly"."turns" USING btree ("conversation_id","agent_id","job","message");--> statement-breakpoint
CREATE INDEX "turns_by_job" ON "firefly"."turns" USING btree ("job","message");--> statement-breakpoint
CREATE INDEX "turns_by_root" ON "firefly"."turns" USING btree ("root");--> statement-breakpoint
CREATE INDEX "turns_counted" ON "firefly"."turns" USING btree ("agent_id","counted_at") WHERE counted_at is not null;