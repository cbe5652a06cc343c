CREATE TABLE "firefly"."chat_agents" (
	"agent_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"token_name" text COLLATE "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "firefly"."signing_keys" (
	"owner_hash" text COLLATE "C" PRIMARY KEY NOT NULL,
	"public_key" text COLLATE "C" NOT NULL
);
