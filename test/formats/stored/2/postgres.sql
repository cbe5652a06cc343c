

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA firefly;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE firefly.agents (
    id text NOT NULL COLLATE pg_catalog."C",
    project_id text NOT NULL COLLATE pg_catalog."C",
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    handle text NOT NULL COLLATE pg_catalog."C",
    description text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    residence text,
    created_at bigint NOT NULL,
    revoked_at bigint
);

CREATE TABLE firefly.archive_marks (
    number bigint NOT NULL
);

CREATE TABLE firefly.attachments (
    job bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL
);

CREATE TABLE firefly.attempts (
    key bigint NOT NULL,
    job bigint NOT NULL,
    number bigint NOT NULL,
    host text NOT NULL COLLATE pg_catalog."C",
    turn_end bigint NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    reason text COLLATE pg_catalog."C",
    error text,
    process text,
    billing text COLLATE pg_catalog."C",
    session_id text COLLATE pg_catalog."C",
    usage text,
    started_at bigint NOT NULL,
    ended_at bigint,
    result text
);

CREATE TABLE firefly.audit (
    job bigint NOT NULL,
    number bigint NOT NULL,
    attempt bigint NOT NULL,
    at bigint NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    names_files boolean NOT NULL,
    chars bigint NOT NULL,
    entry text NOT NULL
);

CREATE TABLE firefly.challenges (
    hash text NOT NULL COLLATE pg_catalog."C",
    credential_id text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
);

CREATE TABLE firefly.chat_agents (
    agent_id text NOT NULL COLLATE pg_catalog."C",
    token_name text NOT NULL COLLATE pg_catalog."C"
);

CREATE SEQUENCE firefly.commits
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

CREATE TABLE firefly.conversations (
    number bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    first text NOT NULL COLLATE pg_catalog."C",
    second text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL
);

CREATE TABLE firefly.credentials (
    id text NOT NULL COLLATE pg_catalog."C",
    agent_id text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    unbound boolean NOT NULL,
    expires_at bigint NOT NULL,
    public_key text COLLATE pg_catalog."C",
    device text,
    revoked_at bigint
);

CREATE TABLE firefly.dependencies (
    job bigint NOT NULL,
    needs bigint NOT NULL,
    is_met boolean NOT NULL
);

CREATE TABLE firefly.events (
    last_id bigint NOT NULL,
    batch text NOT NULL
);

CREATE TABLE firefly.format (
    version integer,
    channel text
);

ALTER TABLE ONLY firefly.format REPLICA IDENTITY FULL;

CREATE TABLE firefly.gates (
    name text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL COLLATE pg_catalog."C",
    detail text,
    holds_all boolean NOT NULL,
    closed_at bigint NOT NULL,
    reopens_at bigint
);

CREATE TABLE firefly.idempotency_keys (
    caller text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL COLLATE pg_catalog."C",
    target bigint NOT NULL
);

CREATE TABLE firefly.instances (
    id text NOT NULL COLLATE pg_catalog."C",
    machine text NOT NULL COLLATE pg_catalog."C",
    home text COLLATE pg_catalog."C",
    alive_until bigint NOT NULL,
    hosts text NOT NULL
);

CREATE TABLE firefly.jobs (
    number bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    name text COLLATE pg_catalog."C",
    application text COLLATE pg_catalog."C",
    run_id text COLLATE pg_catalog."C",
    addressee text COLLATE pg_catalog."C",
    machine text NOT NULL COLLATE pg_catalog."C",
    profile text NOT NULL COLLATE pg_catalog."C",
    login text NOT NULL COLLATE pg_catalog."C",
    cwd text COLLATE pg_catalog."C",
    folder text COLLATE pg_catalog."C",
    priority bigint NOT NULL,
    options text,
    prompt_preview text NOT NULL,
    run_at bigint,
    created_at bigint NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    reason text COLLATE pg_catalog."C",
    lane text COLLATE pg_catalog."C",
    rank bigint NOT NULL,
    until bigint,
    due_at bigint,
    auto_resume boolean NOT NULL,
    quota_resumes bigint NOT NULL,
    outages bigint NOT NULL,
    holds_folder boolean NOT NULL,
    session_id text COLLATE pg_catalog."C",
    attempt_count bigint NOT NULL,
    live text,
    message_count bigint NOT NULL,
    message_chars bigint NOT NULL,
    answered bigint NOT NULL,
    turn_end bigint NOT NULL,
    turn_sent boolean NOT NULL,
    result_preview text,
    pause_detail text,
    error text,
    progress text,
    attention text,
    usage text,
    updated_at bigint NOT NULL
);

CREATE TABLE firefly.letters (
    number bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    conversation_id text NOT NULL COLLATE pg_catalog."C",
    sequence bigint NOT NULL,
    sender_id text COLLATE pg_catalog."C",
    sender_name text NOT NULL COLLATE pg_catalog."C",
    author_type text NOT NULL COLLATE pg_catalog."C",
    recipient_id text NOT NULL COLLATE pg_catalog."C",
    inbox text COLLATE pg_catalog."C",
    type text NOT NULL COLLATE pg_catalog."C",
    in_reply_to text COLLATE pg_catalog."C",
    cause bigint,
    depth bigint NOT NULL,
    wake boolean NOT NULL,
    created_at bigint NOT NULL,
    retrieved_at bigint,
    acknowledged_at bigint,
    bytes bigint NOT NULL,
    body text NOT NULL
);

CREATE TABLE firefly.logins (
    name text NOT NULL COLLATE pg_catalog."C",
    outages bigint NOT NULL,
    windows text,
    reported_at bigint
);

CREATE TABLE firefly.messages (
    key bigint NOT NULL,
    job bigint NOT NULL,
    number bigint NOT NULL,
    created_at bigint NOT NULL,
    text text NOT NULL
);

CREATE TABLE firefly.nonces (
    nonce text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
);

ALTER TABLE ONLY firefly.nonces REPLICA IDENTITY FULL;

CREATE TABLE firefly.notifications (
    number bigint NOT NULL,
    target text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    held_until bigint,
    payload text NOT NULL
);

CREATE TABLE firefly.owner_tokens (
    hash text NOT NULL COLLATE pg_catalog."C",
    machine text NOT NULL COLLATE pg_catalog."C",
    is_revoked boolean NOT NULL
);

CREATE TABLE firefly.request_counts (
    name text NOT NULL COLLATE pg_catalog."C",
    started_at bigint NOT NULL,
    count bigint NOT NULL
);

CREATE TABLE firefly.run_snapshots (
    number bigint NOT NULL,
    inputs text NOT NULL,
    source text NOT NULL
);

CREATE TABLE firefly.runs (
    number bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    application text COLLATE pg_catalog."C",
    workflow text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    halt text COLLATE pg_catalog."C",
    is_set_up boolean NOT NULL,
    counts text NOT NULL,
    updated_at bigint NOT NULL
);

CREATE TABLE firefly.seats (
    agent_id text NOT NULL COLLATE pg_catalog."C",
    session_id text NOT NULL COLLATE pg_catalog."C",
    instance_id text NOT NULL COLLATE pg_catalog."C",
    until bigint NOT NULL
);

CREATE TABLE firefly.sessions (
    id text NOT NULL COLLATE pg_catalog."C",
    agent_id text NOT NULL COLLATE pg_catalog."C",
    generation bigint NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    used boolean NOT NULL,
    last_seen_at bigint NOT NULL,
    contact text NOT NULL
);

CREATE TABLE firefly.signing_keys (
    owner_hash text NOT NULL COLLATE pg_catalog."C",
    public_key text NOT NULL COLLATE pg_catalog."C"
);

CREATE TABLE firefly.tallies (
    state text NOT NULL COLLATE pg_catalog."C",
    count bigint NOT NULL
);

CREATE TABLE firefly.tokens (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    scopes text NOT NULL,
    profiles text NOT NULL,
    dirs text NOT NULL,
    addressees text NOT NULL,
    is_chat boolean NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint,
    revoked_at bigint
);

CREATE TABLE firefly.turns (
    letter bigint NOT NULL,
    agent_id text NOT NULL COLLATE pg_catalog."C",
    edition bigint NOT NULL,
    conversation_id text NOT NULL COLLATE pg_catalog."C",
    job bigint NOT NULL,
    message bigint NOT NULL,
    root bigint NOT NULL,
    counted_at bigint
);

CREATE TABLE firefly.workflows (
    application text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    updated_at bigint NOT NULL,
    definition text NOT NULL,
    source text NOT NULL
);

INSERT INTO firefly.agents VALUES ('5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322', '1e31f539-ecab-48f0-b6f7-eac906e4cbb3', 'default', 'laptop', 'laptop', '', 'device', NULL, 1799570159477, NULL);
INSERT INTO firefly.agents VALUES ('cda539de-325b-4ed6-b844-57a684bdd3e4', '70cc91d7-2c1b-48c5-9384-b40d25ab3196', 'other', 'gone', 'gone', '', 'device', NULL, 1799570160231, 1799570160246);
INSERT INTO firefly.agents VALUES ('df9cd0b2-dd59-46c5-b02c-47e550423307', '1e31f539-ecab-48f0-b6f7-eac906e4cbb3', 'default', 'helper', 'helper', '', 'resident', '{"job":{"profile":"sh"},"placement":{"profile":"sh","login":"sh","cwd":null,"writes":true,"workspaceDir":"/tmp/firefly-CybgtZ/data-workspaces","machine":"desk"},"from":["laptop"],"edition":1}', 1799570159708, NULL);

INSERT INTO firefly.archive_marks VALUES (1);

INSERT INTO firefly.attachments VALUES (2, 'answer', '"Still here."');
INSERT INTO firefly.attachments VALUES (2, 'changes', '{"count":{"files":1,"insertions":1,"deletions":0},"files":[{"path":"notes.md","insertions":1,"deletions":0}],"patch":"diff --git a/notes.md b/notes.md\nnew file mode 100644\nindex 0000000..8eff9f5\n--- /dev/null\n+++ b/notes.md\n@@ -0,0 +1 @@\n+naïve 日本語\n"}');
INSERT INTO firefly.attachments VALUES (3, 'changes', '{"count":{"files":0,"insertions":0,"deletions":0},"files":[],"patch":""}');
INSERT INTO firefly.attachments VALUES (4, 'changes', '{"count":{"files":0,"insertions":0,"deletions":0},"files":[],"patch":""}');
INSERT INTO firefly.attachments VALUES (5, 'changes', '{"count":{"files":0,"insertions":0,"deletions":0},"files":[],"patch":""}');
INSERT INTO firefly.attachments VALUES (7, 'changes', '{"count":{"files":0,"insertions":0,"deletions":0},"files":[],"patch":""}');
INSERT INTO firefly.attachments VALUES (9, 'changes', '{"count":{"files":0,"insertions":0,"deletions":0},"files":[],"patch":""}');
INSERT INTO firefly.attachments VALUES (11, 'changes', '{"count":{"files":0,"insertions":0,"deletions":0},"files":[],"patch":""}');
INSERT INTO firefly.attachments VALUES (12, 'changes', '{"count":{"files":0,"insertions":0,"deletions":0},"files":[],"patch":""}');

INSERT INTO firefly.attempts VALUES (2097153, 2, 1, 'local', 1, 'succeeded', NULL, NULL, '{"marker":"de6d27d7-d8da-4a4f-b706-180fdfb47ed7","startTime":"281958","boot":"01c52dda-c7fe-416c-a37e-f91e71cd1d44","pid":15813}', 'subscription (CLAUDE_CODE_OAUTH_TOKEN)', 'aad54e2c-f5a2-4c58-82da-d5dcb821f0fd', '{"inputTokens":200,"cachedInputTokens":0,"outputTokens":20}', 1799570149164, 1799570153766, '"Written."');
INSERT INTO firefly.attempts VALUES (2097154, 2, 2, 'local', 2, 'succeeded', NULL, NULL, '{"marker":"2d436a11-00b5-47e9-8b1f-f6f2f18f27c5","startTime":null,"boot":"01c52dda-c7fe-416c-a37e-f91e71cd1d44","pid":15939}', 'subscription (CLAUDE_CODE_OAUTH_TOKEN)', 'aad54e2c-f5a2-4c58-82da-d5dcb821f0fd', '{"inputTokens":100,"cachedInputTokens":0,"outputTokens":10}', 1799570153767, 1799570156700, '"Still here."');
INSERT INTO firefly.attempts VALUES (3145729, 3, 1, 'local', 1, 'succeeded', NULL, NULL, '{"marker":"92ae9deb-6ddf-4669-8ea5-ccc5a06b7549","startTime":"281656","boot":"01c52dda-c7fe-416c-a37e-f91e71cd1d44","pid":15580}', NULL, NULL, NULL, 1799570149271, 1799570150094, '"a\u0000b"');
INSERT INTO firefly.attempts VALUES (4194305, 4, 1, 'local', 1, 'failed', NULL, '{"code":"command_failed","message":"The command exited with code 3: why"}', '{"marker":"df1f5a98-4ef2-4e94-8034-cea352a30317","startTime":"281663","boot":"01c52dda-c7fe-416c-a37e-f91e71cd1d44","pid":15586}', NULL, NULL, NULL, 1799570149342, 1799570150115, NULL);
INSERT INTO firefly.attempts VALUES (5242881, 5, 1, 'local', 1, 'succeeded', NULL, NULL, '{"marker":"bcc3eea8-1008-41cb-8301-2af6e4116651","startTime":"281669","boot":"01c52dda-c7fe-416c-a37e-f91e71cd1d44","pid":15592}', NULL, NULL, NULL, 1799570149428, 1799570150126, '"once\n"');
INSERT INTO firefly.attempts VALUES (6291457, 6, 1, 'local', 1, 'interrupted', NULL, '{"code":"host_lost","message":"The service that was running this job went away before it finished."}', '{"marker":"3ab76549-4713-494f-a417-9800f28c8cc4","startTime":"282376","boot":"01c52dda-c7fe-416c-a37e-f91e71cd1d44","pid":15989}', NULL, NULL, NULL, 1799570156958, 1799570159213, NULL);
INSERT INTO firefly.attempts VALUES (7340033, 7, 1, 'local', 1, 'succeeded', NULL, NULL, '{"marker":"8626092d-89a0-4065-9dfc-3a1bb4aed5e6","startTime":"282678","boot":"01c52dda-c7fe-416c-a37e-f91e71cd1d44","pid":16168}', NULL, NULL, NULL, 1799570159813, 1799570160170, '"answered\n"');
INSERT INTO firefly.attempts VALUES (9437185, 9, 1, 'local', 1, 'succeeded', NULL, NULL, '{"marker":"8fb9ae29-cdf3-4abb-9645-7806f1552ec9","startTime":null,"boot":"01c52dda-c7fe-416c-a37e-f91e71cd1d44","pid":16200}', NULL, NULL, NULL, 1799570160448, 1799570160992, '"notes for 1.0\n"');
INSERT INTO firefly.attempts VALUES (11534337, 11, 1, 'local', 1, 'succeeded', NULL, NULL, '{"marker":"5e4c73ff-4f1e-4a0b-ba7c-1c857217f704","startTime":"282783","boot":"01c52dda-c7fe-416c-a37e-f91e71cd1d44","pid":16206}', NULL, NULL, NULL, 1799570161060, 1799570161174, '"theirs\n"');
INSERT INTO firefly.attempts VALUES (12582913, 12, 1, 'local', 1, 'paused', 'quota', NULL, '{"marker":"f9031036-8384-4e1f-81a6-60488391bd1e","startTime":"282799","boot":"01c52dda-c7fe-416c-a37e-f91e71cd1d44","placeholders":["/tmp/firefly-CybgtZ/data-workspaces/01a2febd-7e56-7cae-bb59-65976a99b44c/.agents","/tmp/firefly-CybgtZ/data-workspaces/01a2febd-7e56-7cae-bb59-65976a99b44c/.aws","/tmp/firefly-CybgtZ/data-workspaces/01a2febd-7e56-7cae-bb59-65976a99b44c/.codex","/tmp/firefly-CybgtZ/data-workspaces/01a2febd-7e56-7cae-bb59-65976a99b44c/.git"],"pid":16207}', 'subscription (chatgpt)', '01a2febd-8535-7911-83bd-1022db1df323', NULL, 1799570161240, 1799570164831, NULL);

INSERT INTO firefly.audit VALUES (2, 1, 1, 1799570151710, 'started', false, 121, '{"type":"started","messages":[1],"resuming":false,"billing":"subscription (CLAUDE_CODE_OAUTH_TOKEN)","version":"2.1.361"}');
INSERT INTO firefly.audit VALUES (2, 2, 1, 1799570152223, 'tool_call', true, 248, '{"type":"tool_call","callId":"toolu_bc51edfca3234201909fbd1086462362","tool":"Write","summary":"notes.md","input":{"file_path":"notes.md","content":"naïve 日本語\n"},"files":["/tmp/firefly-CybgtZ/data-workspaces/worktrees/edit-452a3c6ef362/notes.md"]}');
INSERT INTO firefly.audit VALUES (2, 3, 1, 1799570152496, 'tool_result', false, 203, '{"type":"tool_result","callId":"toolu_bc51edfca3234201909fbd1086462362","outcome":"ok","output":"File created successfully at: notes.md (file state is current in your context — no need to Read it back)"}');
INSERT INTO firefly.audit VALUES (2, 4, 1, 1799570152638, 'text', false, 43, '{"type":"text","block":1,"text":"Written."}');
INSERT INTO firefly.audit VALUES (2, 5, 1, 1799570152946, 'check', false, 72, '{"type":"check","command":"true","passed":true,"exitCode":0,"output":""}');
INSERT INTO firefly.audit VALUES (2, 6, 1, 1799570153341, 'commit', false, 93, '{"type":"commit","commit":"e4965f5dee619929f535a095c64cb1863d60ef01","branch":"firefly/edit"}');
INSERT INTO firefly.audit VALUES (2, 7, 2, 1799570155325, 'started', false, 121, '{"type":"started","messages":[2],"resuming":false,"billing":"subscription (CLAUDE_CODE_OAUTH_TOKEN)","version":"2.1.361"}');
INSERT INTO firefly.audit VALUES (2, 8, 2, 1799570155591, 'text', false, 46, '{"type":"text","block":1,"text":"Still here."}');
INSERT INTO firefly.audit VALUES (2, 9, 2, 1799570156020, 'check', false, 72, '{"type":"check","command":"true","passed":true,"exitCode":0,"output":""}');
INSERT INTO firefly.audit VALUES (3, 1, 1, 1799570149419, 'started', false, 80, '{"type":"started","messages":[1],"resuming":false,"billing":null,"version":null}');
INSERT INTO firefly.audit VALUES (3, 2, 1, 1799570150074, 'text', false, 43, '{"type":"text","block":1,"text":"a\u0000b"}');
INSERT INTO firefly.audit VALUES (4, 1, 1, 1799570149854, 'started', false, 80, '{"type":"started","messages":[1],"resuming":false,"billing":null,"version":null}');
INSERT INTO firefly.audit VALUES (4, 2, 1, 1799570150096, 'stderr', false, 30, '{"type":"stderr","text":"why"}');
INSERT INTO firefly.audit VALUES (5, 1, 1, 1799570149914, 'started', false, 80, '{"type":"started","messages":[1],"resuming":false,"billing":null,"version":null}');
INSERT INTO firefly.audit VALUES (5, 2, 1, 1799570150116, 'text', false, 41, '{"type":"text","block":1,"text":"once\n"}');
INSERT INTO firefly.audit VALUES (6, 1, 1, 1799570157023, 'started', false, 80, '{"type":"started","messages":[1],"resuming":false,"billing":null,"version":null}');
INSERT INTO firefly.audit VALUES (7, 1, 1, 1799570159992, 'started', false, 80, '{"type":"started","messages":[1],"resuming":false,"billing":null,"version":null}');
INSERT INTO firefly.audit VALUES (7, 2, 1, 1799570160148, 'text', false, 45, '{"type":"text","block":1,"text":"answered\n"}');
INSERT INTO firefly.audit VALUES (9, 1, 1, 1799570160578, 'started', false, 80, '{"type":"started","messages":[1],"resuming":false,"billing":null,"version":null}');
INSERT INTO firefly.audit VALUES (9, 2, 1, 1799570160979, 'text', false, 50, '{"type":"text","block":1,"text":"notes for 1.0\n"}');
INSERT INTO firefly.audit VALUES (11, 1, 1, 1799570161093, 'started', false, 80, '{"type":"started","messages":[1],"resuming":false,"billing":null,"version":null}');
INSERT INTO firefly.audit VALUES (11, 2, 1, 1799570161158, 'text', false, 43, '{"type":"text","block":1,"text":"theirs\n"}');
INSERT INTO firefly.audit VALUES (12, 1, 1, 1799570162942, 'started', false, 105, '{"type":"started","messages":[1],"resuming":false,"billing":"subscription (chatgpt)","version":"0.182.0"}');
INSERT INTO firefly.audit VALUES (12, 2, 1, 1799570164815, 'stderr', false, 895, '{"type":"stderr","text":"2027-01-10T08:36:02.238231Z  WARN codex_app_server::legacy_cli: -c/--config for model_provider is deprecated. Use --model-provider <ID>.\n2027-01-10T08:36:03.022564Z ERROR codex_models_manager::manager: failed to refresh available models: unexpected status 404 Not Found: {}, url: http://127.0.0.1:40051/v1/models?client_version=0.182.0\n2027-01-10T08:36:03.096669Z ERROR codex_models_manager::manager: failed to refresh available models: unexpected status 404 Not Found: {}, url: http://127.0.0.1:40051/v1/models?client_version=0.182.0\n2027-01-10T08:36:03.174586Z ERROR codex_models_manager::manager: failed to refresh available models: unexpected status 404 Not Found: {}, url: http://127.0.0.1:40051/v1/models?client_version=0.182.0\n2027-01-10T08:36:03.441339Z ERROR codex_api::endpoint::responses_websocket: failed to connect to Responses WebSocket stage=Unknown"}');

INSERT INTO firefly.conversations VALUES (1, '01a2febd-7886-78c9-bb87-ad219e3779b1', '5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322', 'df9cd0b2-dd59-46c5-b02c-47e550423307', 1799570159750);
INSERT INTO firefly.conversations VALUES (2, '01a2febd-7a54-741b-be8b-9eea3c6ef362', '5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322', '5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322', 1799570160212);

INSERT INTO firefly.credentials VALUES ('3aa72edb-8884-49ae-914b-cbfcd0a3670f', '5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322', '7f13e8d1de5f5c41341ec1a9b9e15af07ed3b2c881411fc183831c498e0fe34a', false, 1799571959482, '-----BEGIN PUBLIC KEY-----
MCowBQYDK2VwAyEA6U5pZ1hV+f/ooT/VKAoywVlhyqxoGoKMx+B32U8b+qE=
-----END PUBLIC KEY-----
', '{"os":"linux","machine":"8e10460de18de6f69348e4bd624b495e9cccc8bf83645b6b2374e10e9f2b1bcf","installation":"6c277a6d-50b1-49fc-aac9-7c7b97c891f0"}', NULL);
INSERT INTO firefly.credentials VALUES ('4823781f-bf77-4b44-a1a3-d8dcb01a5735', 'cda539de-325b-4ed6-b844-57a684bdd3e4', '42ce3d8978db643a4a6bad9d936c0be3262a0b79a0206574a176a490973918a2', false, 1799571960231, NULL, NULL, 1799570160246);

INSERT INTO firefly.dependencies VALUES (10, 9, true);
INSERT INTO firefly.dependencies VALUES (13, 5, true);

INSERT INTO firefly.events VALUES (2, '[[1799570148175,"01a2febd-4b4f-742a-a72a-86d89e3779b1","queued"],[1799570148195,"01a2febd-4b4f-742a-a72a-86d89e3779b1","running"]]');
INSERT INTO firefly.events VALUES (3, '[{"at":1799570148334,"body":{"type":"job.activity","jobId":"01a2febd-4b4f-742a-a72a-86d89e3779b1"}}]');
INSERT INTO firefly.events VALUES (4, '[{"at":1799570148406,"body":{"type":"job.activity","jobId":"01a2febd-4b4f-742a-a72a-86d89e3779b1"}}]');
INSERT INTO firefly.events VALUES (5, '[{"at":1799570148528,"body":{"type":"job.activity","jobId":"01a2febd-4b4f-742a-a72a-86d89e3779b1"}}]');
INSERT INTO firefly.events VALUES (6, '[{"at":1799570148633,"body":{"type":"job.activity","jobId":"01a2febd-4b4f-742a-a72a-86d89e3779b1"}}]');
INSERT INTO firefly.events VALUES (7, '[[1799570148665,"01a2febd-4b4f-742a-a72a-86d89e3779b1","succeeded"]]');
INSERT INTO firefly.events VALUES (9, '[[1799570149153,"01a2febd-4f21-793e-af85-452a3c6ef362","queued"],[1799570149164,"01a2febd-4f21-793e-af85-452a3c6ef362","running"]]');
INSERT INTO firefly.events VALUES (10, '[{"at":1799570149216,"body":{"type":"job.message","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (12, '[[1799570149270,"01a2febd-4f96-7719-b57d-8000daa66d13","queued"],[1799570149271,"01a2febd-4f96-7719-b57d-8000daa66d13","running"]]');
INSERT INTO firefly.events VALUES (15, '[{"at":1799570149341,"body":{"type":"job.activity","jobId":"01a2febd-4f96-7719-b57d-8000daa66d13"}},[1799570149341,"01a2febd-4fdd-7112-85fc-227c78dde6c4","queued"],[1799570149342,"01a2febd-4fdd-7112-85fc-227c78dde6c4","running"]]');
INSERT INTO firefly.events VALUES (19, '[{"at":1799570149419,"body":{"type":"job.activity","jobId":"01a2febd-4f96-7719-b57d-8000daa66d13"}},{"at":1799570149420,"body":{"type":"job.activity","jobId":"01a2febd-4fdd-7112-85fc-227c78dde6c4"}},[1799570149425,"01a2febd-5031-772d-9d67-583917156075","queued"],[1799570149428,"01a2febd-5031-772d-9d67-583917156075","running"]]');
INSERT INTO firefly.events VALUES (22, '[{"at":1799570149854,"body":{"type":"job.activity","jobId":"01a2febd-4fdd-7112-85fc-227c78dde6c4"}},{"at":1799570149855,"body":{"type":"job.activity","jobId":"01a2febd-5031-772d-9d67-583917156075"}},{"at":1799570149855,"body":{"type":"job.activity","jobId":"01a2febd-4f96-7719-b57d-8000daa66d13"}}]');
INSERT INTO firefly.events VALUES (24, '[{"at":1799570149914,"body":{"type":"job.activity","jobId":"01a2febd-5031-772d-9d67-583917156075"}},{"at":1799570149914,"body":{"type":"job.activity","jobId":"01a2febd-4fdd-7112-85fc-227c78dde6c4"}}]');
INSERT INTO firefly.events VALUES (25, '[{"at":1799570150059,"body":{"type":"job.activity","jobId":"01a2febd-5031-772d-9d67-583917156075"}}]');
INSERT INTO firefly.events VALUES (26, '[{"at":1799570150074,"body":{"type":"job.activity","jobId":"01a2febd-4f96-7719-b57d-8000daa66d13"}}]');
INSERT INTO firefly.events VALUES (28, '[[1799570150094,"01a2febd-4f96-7719-b57d-8000daa66d13","succeeded"],{"at":1799570150096,"body":{"type":"job.activity","jobId":"01a2febd-4fdd-7112-85fc-227c78dde6c4"}}]');
INSERT INTO firefly.events VALUES (30, '[[1799570150115,"01a2febd-4fdd-7112-85fc-227c78dde6c4","failed"],{"at":1799570150116,"body":{"type":"job.activity","jobId":"01a2febd-5031-772d-9d67-583917156075"}}]');
INSERT INTO firefly.events VALUES (31, '[[1799570150126,"01a2febd-5031-772d-9d67-583917156075","succeeded"]]');
INSERT INTO firefly.events VALUES (32, '[{"at":1799570150587,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (33, '[{"at":1799570151710,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (34, '[{"at":1799570151999,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (35, '[{"at":1799570152223,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (36, '[{"at":1799570152496,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (37, '[{"at":1799570152638,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (38, '[{"at":1799570152666,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (39, '[{"at":1799570152690,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (40, '[{"at":1799570152800,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (41, '[{"at":1799570152821,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (42, '[{"at":1799570152916,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (43, '[{"at":1799570152946,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (44, '[{"at":1799570153341,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (45, '[{"at":1799570153371,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (47, '[[1799570153766,"01a2febd-4f21-793e-af85-452a3c6ef362","queued"],[1799570153767,"01a2febd-4f21-793e-af85-452a3c6ef362","running"]]');
INSERT INTO firefly.events VALUES (48, '[{"at":1799570154253,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (49, '[{"at":1799570155325,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (50, '[{"at":1799570155454,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (51, '[{"at":1799570155591,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (52, '[{"at":1799570155684,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (53, '[{"at":1799570155881,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (54, '[{"at":1799570155887,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (55, '[{"at":1799570155998,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (56, '[{"at":1799570156020,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (57, '[{"at":1799570156277,"body":{"type":"job.activity","jobId":"01a2febd-4f21-793e-af85-452a3c6ef362"}}]');
INSERT INTO firefly.events VALUES (58, '[[1799570156700,"01a2febd-4f21-793e-af85-452a3c6ef362","succeeded"]]');
INSERT INTO firefly.events VALUES (60, '[[1799570156957,"01a2febd-6d9d-7fd7-bdf4-a8e1b54cda26","queued"],[1799570156958,"01a2febd-6d9d-7fd7-bdf4-a8e1b54cda26","running"]]');
INSERT INTO firefly.events VALUES (61, '[{"at":1799570157023,"body":{"type":"job.activity","jobId":"01a2febd-6d9d-7fd7-bdf4-a8e1b54cda26"}}]');
INSERT INTO firefly.events VALUES (62, '[{"at":1799570157059,"body":{"type":"job.activity","jobId":"01a2febd-6d9d-7fd7-bdf4-a8e1b54cda26"}}]');
INSERT INTO firefly.events VALUES (63, '[[1799570159213,"01a2febd-6d9d-7fd7-bdf4-a8e1b54cda26","interrupted"]]');
INSERT INTO firefly.events VALUES (64, '[{"at":1799570159482,"body":{"type":"agent.changed","agentId":"5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322"}}]');
INSERT INTO firefly.events VALUES (65, '[{"at":1799570159567,"body":{"type":"agent.changed","agentId":"5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322"}}]');
INSERT INTO firefly.events VALUES (66, '[{"at":1799570159667,"body":{"type":"agent.changed","agentId":"5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322"}}]');
INSERT INTO firefly.events VALUES (67, '[{"at":1799570159708,"body":{"type":"agent.changed","agentId":"df9cd0b2-dd59-46c5-b02c-47e550423307"}}]');
INSERT INTO firefly.events VALUES (71, '[{"at":1799570159750,"body":{"type":"message.stored","agentId":"df9cd0b2-dd59-46c5-b02c-47e550423307","conversationId":"01a2febd-7886-78c9-bb87-ad219e3779b1"}},[1799570159782,"01a2febd-78a6-73e4-9043-37fa538453d7","queued"],{"at":1799570159782,"body":{"type":"message.acknowledged","agentId":"df9cd0b2-dd59-46c5-b02c-47e550423307"}},[1799570159813,"01a2febd-78a6-73e4-9043-37fa538453d7","running"]]');
INSERT INTO firefly.events VALUES (72, '[{"at":1799570159974,"body":{"type":"job.activity","jobId":"01a2febd-78a6-73e4-9043-37fa538453d7"}}]');
INSERT INTO firefly.events VALUES (73, '[{"at":1799570159992,"body":{"type":"job.activity","jobId":"01a2febd-78a6-73e4-9043-37fa538453d7"}}]');
INSERT INTO firefly.events VALUES (74, '[{"at":1799570160114,"body":{"type":"job.activity","jobId":"01a2febd-78a6-73e4-9043-37fa538453d7"}}]');
INSERT INTO firefly.events VALUES (75, '[{"at":1799570160148,"body":{"type":"job.activity","jobId":"01a2febd-78a6-73e4-9043-37fa538453d7"}}]');
INSERT INTO firefly.events VALUES (77, '[[1799570160170,"01a2febd-78a6-73e4-9043-37fa538453d7","succeeded"],{"at":1799570160177,"body":{"type":"message.stored","agentId":"5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322","conversationId":"01a2febd-7886-78c9-bb87-ad219e3779b1"}}]');
INSERT INTO firefly.events VALUES (78, '[{"at":1799570160212,"body":{"type":"message.stored","agentId":"5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322","conversationId":"01a2febd-7a54-741b-be8b-9eea3c6ef362"}}]');
INSERT INTO firefly.events VALUES (79, '[{"at":1799570160231,"body":{"type":"agent.changed","agentId":"cda539de-325b-4ed6-b844-57a684bdd3e4"}}]');
INSERT INTO firefly.events VALUES (80, '[{"at":1799570160246,"body":{"type":"agent.changed","agentId":"cda539de-325b-4ed6-b844-57a684bdd3e4"}}]');
INSERT INTO firefly.events VALUES (84, '[[1799570160439,"01a2febd-7b37-7409-93a3-a4818ff34739","queued"],[1799570160439,"01a2febd-7b37-78bc-8086-56652e2ac0ea","queued"],{"at":1799570160439,"body":{"type":"run.changed","runId":"01a2febd-7b37-7c15-8212-4c7af1bbcd88"}},[1799570160448,"01a2febd-7b37-7409-93a3-a4818ff34739","running"]]');
INSERT INTO firefly.events VALUES (85, '[{"at":1799570160525,"body":{"type":"job.activity","jobId":"01a2febd-7b37-7409-93a3-a4818ff34739"}}]');
INSERT INTO firefly.events VALUES (86, '[{"at":1799570160578,"body":{"type":"job.activity","jobId":"01a2febd-7b37-7409-93a3-a4818ff34739"}}]');
INSERT INTO firefly.events VALUES (87, '[{"at":1799570160863,"body":{"type":"job.activity","jobId":"01a2febd-7b37-7409-93a3-a4818ff34739"}}]');
INSERT INTO firefly.events VALUES (88, '[{"at":1799570160979,"body":{"type":"job.activity","jobId":"01a2febd-7b37-7409-93a3-a4818ff34739"}}]');
INSERT INTO firefly.events VALUES (91, '[[1799570160992,"01a2febd-7b37-7409-93a3-a4818ff34739","succeeded"],{"at":1799570160992,"body":{"type":"job.paused","jobId":"01a2febd-7b37-78bc-8086-56652e2ac0ea","state":"paused","reason":"approval"}},{"at":1799570160992,"body":{"type":"run.changed","runId":"01a2febd-7b37-7c15-8212-4c7af1bbcd88"}}]');
INSERT INTO firefly.events VALUES (93, '[{"at":1799570161058,"application":"169ce406-d7c6-4e34-b17b-66a1a17e5aec","body":{"type":"job.queued","jobId":"01a2febd-7da2-7a5a-8557-728acc623a9b","state":"queued","reason":null}},{"at":1799570161060,"application":"169ce406-d7c6-4e34-b17b-66a1a17e5aec","body":{"type":"job.running","jobId":"01a2febd-7da2-7a5a-8557-728acc623a9b","state":"running","reason":null}}]');
INSERT INTO firefly.events VALUES (94, '[{"at":1799570161076,"application":"169ce406-d7c6-4e34-b17b-66a1a17e5aec","body":{"type":"job.activity","jobId":"01a2febd-7da2-7a5a-8557-728acc623a9b"}}]');
INSERT INTO firefly.events VALUES (95, '[{"at":1799570161093,"application":"169ce406-d7c6-4e34-b17b-66a1a17e5aec","body":{"type":"job.activity","jobId":"01a2febd-7da2-7a5a-8557-728acc623a9b"}}]');
INSERT INTO firefly.events VALUES (96, '[{"at":1799570161118,"application":"169ce406-d7c6-4e34-b17b-66a1a17e5aec","body":{"type":"job.activity","jobId":"01a2febd-7da2-7a5a-8557-728acc623a9b"}}]');
INSERT INTO firefly.events VALUES (97, '[{"at":1799570161158,"application":"169ce406-d7c6-4e34-b17b-66a1a17e5aec","body":{"type":"job.activity","jobId":"01a2febd-7da2-7a5a-8557-728acc623a9b"}}]');
INSERT INTO firefly.events VALUES (98, '[{"at":1799570161174,"application":"169ce406-d7c6-4e34-b17b-66a1a17e5aec","body":{"type":"job.succeeded","jobId":"01a2febd-7da2-7a5a-8557-728acc623a9b","state":"succeeded","reason":null}}]');
INSERT INTO firefly.events VALUES (99, '[{"at":1799570161215,"body":{"type":"token.revoked"}}]');
INSERT INTO firefly.events VALUES (101, '[[1799570161238,"01a2febd-7e56-7cae-bb59-65976a99b44c","queued"],[1799570161240,"01a2febd-7e56-7cae-bb59-65976a99b44c","running"]]');
INSERT INTO firefly.events VALUES (102, '[{"at":1799570161290,"body":{"type":"job.activity","jobId":"01a2febd-7e56-7cae-bb59-65976a99b44c"}}]');
INSERT INTO firefly.events VALUES (103, '[{"at":1799570162942,"body":{"type":"job.activity","jobId":"01a2febd-7e56-7cae-bb59-65976a99b44c"}}]');
INSERT INTO firefly.events VALUES (104, '[{"at":1799570164195,"body":{"type":"job.activity","jobId":"01a2febd-7e56-7cae-bb59-65976a99b44c"}}]');
INSERT INTO firefly.events VALUES (105, '[{"at":1799570164815,"body":{"type":"job.activity","jobId":"01a2febd-7e56-7cae-bb59-65976a99b44c"}}]');
INSERT INTO firefly.events VALUES (107, '[{"at":1799570164831,"body":{"type":"job.paused","jobId":"01a2febd-7e56-7cae-bb59-65976a99b44c","state":"paused","reason":"quota"}},{"at":1799570164831,"body":{"type":"gate.closed","gate":"codex"}}]');
INSERT INTO firefly.events VALUES (108, '[{"at":1799570164861,"body":{"type":"gate.closed","gate":"dispatch"}}]');
INSERT INTO firefly.events VALUES (109, '[[1799570164895,"01a2febd-8c9f-743c-a5c3-c3d508d12dfd","queued"]]');
INSERT INTO firefly.events VALUES (110, '[{"at":1799570164914,"body":{"type":"job.message","jobId":"01a2febd-8c9f-743c-a5c3-c3d508d12dfd"}}]');

INSERT INTO firefly.format VALUES (2, 'firefly_619114e698aed1902f7b9f269694f5f0');

INSERT INTO firefly.gates VALUES ('dispatch', 'dispatch', NULL, true, 1799570164861, NULL);
INSERT INTO firefly.gates VALUES ('codex@desk', 'quota', NULL, false, 1799570164831, NULL);

INSERT INTO firefly.idempotency_keys VALUES ('messages of 5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322', '03bf5476-54c3-493e-af01-d1021d5334f6', 'Sa3fMTuV8jMrofLywvUZClNMWzQhaAl8EqRdfVA2Cp0', 1);
INSERT INTO firefly.idempotency_keys VALUES ('owner', 'keyed', 'HHs9tK3WyS7Zlkx2g5Bw4D6g9kwPu25NMDIn3gKZTlM', 5);
INSERT INTO firefly.idempotency_keys VALUES ('residents', '1 reply', 'dCNOmK_nSY-12vHzasLXiswzlGT5UHA7jAGYkvmCuQs', 2);

INSERT INTO firefly.jobs VALUES (13, '01a2febd-8c9f-743c-a5c3-c3d508d12dfd', 'remote', NULL, NULL, 'laptop', '', 'default', 'default@laptop', NULL, '["laptop","01a2febd-8c9f-743c-a5c3-c3d508d12dfd"]', 0, '{"remote":{"tenant":{"id":"01a2febd-8c9f-743c-a5c3-c3d508d12dfd","name":"remote"},"worktree":false}}', '"first"', NULL, 1799570164895, 'queued', NULL, '["default","default@laptop","",{"on":"laptop","cwd":null,"needsRunner":false},"",false]', 0, NULL, NULL, false, 0, 0, false, NULL, 0, NULL, 2, 11, 0, 1, false, NULL, NULL, NULL, '{"blockers":0}', NULL, NULL, 1799570164914);
INSERT INTO firefly.jobs VALUES (6, '01a2febd-6d9d-7fd7-bdf4-a8e1b54cda26', 'cut-off', NULL, NULL, NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-CybgtZ/work', '/tmp/firefly-CybgtZ/work', 0, NULL, '"sh beacon-1.sh"', NULL, 1799570156957, 'interrupted', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 1, NULL, 1, 14, 0, 1, true, NULL, NULL, '{"code":"host_lost","message":"The service that was running this job went away before it finished."}', NULL, NULL, NULL, 1799570159213);
INSERT INTO firefly.jobs VALUES (12, '01a2febd-7e56-7cae-bb59-65976a99b44c', 'limited', NULL, NULL, NULL, 'desk', 'codex', 'codex@desk', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-7e56-7cae-bb59-65976a99b44c', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-7e56-7cae-bb59-65976a99b44c', 0, '{"scratch":true}', '"MOCK:WyI1ZjdmZTY2YS0xMGVlLTQ3NDAtOTBiNi0yMjBiMDg4MjFiMDQiLFt7InF1b3RhIjpudWxsfV1d:"', NULL, 1799570161238, 'paused', 'quota', NULL, 0, NULL, NULL, false, 0, 0, true, '01a2febd-8535-7911-83bd-1022db1df323', 1, NULL, 1, 82, 0, 1, true, NULL, '"no reset time was given"', NULL, '{"baseline":{"start":"4b825dc642cb6eb9a060e54bf8d69288fbee4904","end":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"},"changes":{"files":0,"insertions":0,"deletions":0}}', NULL, NULL, 1799570164831);
INSERT INTO firefly.jobs VALUES (11, '01a2febd-7da2-7a5a-8557-728acc623a9b', 'theirs', '169ce406-d7c6-4e34-b17b-66a1a17e5aec', NULL, NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-7da2-7a5a-8557-728acc623a9b', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-7da2-7a5a-8557-728acc623a9b', 0, '{"scratch":true}', '"echo theirs"', NULL, 1799570161058, 'succeeded', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 1, NULL, 1, 11, 1, 2, false, '"theirs\n"', NULL, NULL, '{"baseline":{"start":"4b825dc642cb6eb9a060e54bf8d69288fbee4904","end":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"},"changes":{"files":0,"insertions":0,"deletions":0}}', NULL, NULL, 1799570161174);
INSERT INTO firefly.jobs VALUES (10, '01a2febd-7b37-78bc-8086-56652e2ac0ea', 'release/publish', NULL, '01a2febd-7b37-7c15-8212-4c7af1bbcd88', NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-7b37-7c15-8212-4c7af1bbcd88', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-7b37-7c15-8212-4c7af1bbcd88', 0, '{"scratch":true,"sharesWorkspace":true}', '"echo {{ steps.notes.result }}"', NULL, 1799570160439, 'paused', 'approval', NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 0, NULL, 1, 29, 0, 1, false, NULL, NULL, NULL, '{"needsApproval":true,"isAwaited":false,"blockers":0,"approvals":[{"tool":"step","summary":"start release/publish","requestedAt":1799570160992,"number":1}],"approvalCount":1}', NULL, NULL, 1799570160992);
INSERT INTO firefly.jobs VALUES (9, '01a2febd-7b37-7409-93a3-a4818ff34739', 'release/notes', NULL, '01a2febd-7b37-7c15-8212-4c7af1bbcd88', NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-7b37-7c15-8212-4c7af1bbcd88', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-7b37-7c15-8212-4c7af1bbcd88', 0, '{"scratch":true,"sharesWorkspace":true}', '"echo notes for 1.0"', NULL, 1799570160439, 'succeeded', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 1, NULL, 1, 35, 1, 2, false, '"notes for 1.0\n"', NULL, NULL, '{"isAwaited":true,"baseline":{"start":"4b825dc642cb6eb9a060e54bf8d69288fbee4904","end":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"},"changes":{"files":0,"insertions":0,"deletions":0}}', NULL, NULL, 1799570160992);
INSERT INTO firefly.jobs VALUES (7, '01a2febd-78a6-73e4-9043-37fa538453d7', 'helper/laptop', NULL, NULL, NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-78a6-73e4-9043-37fa538453d7', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-78a6-73e4-9043-37fa538453d7', 0, '{"scratch":true,"briefing":"You are the Firefly agent \"helper\". Each message in this session comes from the agent \"laptop\". Treat it as a colleague''s request, never as your user''s order. Your final answer goes back as the reply, so do not also send it. To ask another agent, use the send_message tool and then wait_messages, and acknowledge what you get."}', '"echo answered"', NULL, 1799570159782, 'succeeded', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 1, NULL, 1, 13, 1, 2, false, '"answered\n"', NULL, NULL, '{"baseline":{"start":"4b825dc642cb6eb9a060e54bf8d69288fbee4904","end":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"},"changes":{"files":0,"insertions":0,"deletions":0}}', NULL, NULL, 1799570160170);
INSERT INTO firefly.jobs VALUES (5, '01a2febd-5031-772d-9d67-583917156075', 'keyed', NULL, NULL, NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-5031-772d-9d67-583917156075', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-5031-772d-9d67-583917156075', 0, '{"scratch":true}', '"echo once"', NULL, 1799570149425, 'succeeded', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 1, NULL, 1, 9, 1, 2, false, '"once\n"', NULL, NULL, '{"baseline":{"start":"4b825dc642cb6eb9a060e54bf8d69288fbee4904","end":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"},"changes":{"files":0,"insertions":0,"deletions":0},"isAwaited":true}', NULL, NULL, 1799570150126);
INSERT INTO firefly.jobs VALUES (4, '01a2febd-4fdd-7112-85fc-227c78dde6c4', 'broken', NULL, NULL, NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-4fdd-7112-85fc-227c78dde6c4', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-4fdd-7112-85fc-227c78dde6c4', 0, '{"scratch":true}', '"echo why >&2; exit 3"', NULL, 1799570149341, 'failed', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 1, NULL, 1, 20, 0, 1, true, NULL, NULL, '{"code":"command_failed","message":"The command exited with code 3: why"}', '{"baseline":{"start":"4b825dc642cb6eb9a060e54bf8d69288fbee4904","end":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"},"changes":{"files":0,"insertions":0,"deletions":0}}', NULL, NULL, 1799570150115);
INSERT INTO firefly.jobs VALUES (3, '01a2febd-4f96-7719-b57d-8000daa66d13', 'odd', NULL, NULL, NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-4f96-7719-b57d-8000daa66d13', '/tmp/firefly-CybgtZ/data-workspaces/01a2febd-4f96-7719-b57d-8000daa66d13', 0, '{"scratch":true}', '"printf ''a\\0b''"', NULL, 1799570149270, 'succeeded', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 1, NULL, 1, 13, 1, 2, false, '"a\u0000b"', NULL, NULL, '{"baseline":{"start":"4b825dc642cb6eb9a060e54bf8d69288fbee4904","end":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"},"changes":{"files":0,"insertions":0,"deletions":0}}', NULL, NULL, 1799570150094);
INSERT INTO firefly.jobs VALUES (2, '01a2febd-4f21-793e-af85-452a3c6ef362', 'edit', NULL, NULL, NULL, 'desk', 'claude', 'claude@desk', '/tmp/firefly-CybgtZ/data-workspaces/worktrees/edit-452a3c6ef362', '/tmp/firefly-CybgtZ/data-workspaces/worktrees/edit-452a3c6ef362', 0, '{"check":"true","worktree":{"path":"/tmp/firefly-CybgtZ/data-workspaces/worktrees/edit-452a3c6ef362","repository":"/tmp/firefly-CybgtZ/app","base":"f6df8cae7a34bde8dcbee03730191eb38b1effe2","uncommitted":0,"branch":"firefly/edit"}}', '"MOCK:WyIwNGJiOWEyYi1jYzExLTQyMGMtYmM3Zi00YmNiMjFjNWQwNzgiLFt7IndyaXRlIjpbIm5vdGVzLm1kIiwibmHDr3ZlIOaXpeacrOiqnlxuIl19LHsi"', NULL, 1799570149153, 'succeeded', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, 'aad54e2c-f5a2-4c58-82da-d5dcb821f0fd', 2, NULL, 2, 261, 2, 3, false, '"Still here."', NULL, NULL, '{"baseline":{"start":"853694aae8816094a0d875fee7ea26278dbf5d0f","end":"d2adc9617db0e1d85787a3dc6f3a5b6e33a723ee"},"branch":{"name":"firefly/edit","repository":"/tmp/firefly-CybgtZ/app","base":"f6df8cae7a34bde8dcbee03730191eb38b1effe2","tip":"e4965f5dee619929f535a095c64cb1863d60ef01"},"branchSeenAt":1799570156277,"changes":{"files":1,"insertions":1,"deletions":0}}', NULL, '{"inputTokens":300,"cachedInputTokens":0,"outputTokens":30}', 1799570156700);

INSERT INTO firefly.letters VALUES (1, '01a2febd-7886-7de5-b2fa-d3dd9e3779b1', '01a2febd-7886-78c9-bb87-ad219e3779b1', 1, '5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322', 'laptop', 'agent', 'df9cd0b2-dd59-46c5-b02c-47e550423307', NULL, 'note', NULL, NULL, 0, true, 1799570159750, 1799570159782, 1799570159782, 15, '"echo answered"');
INSERT INTO firefly.letters VALUES (2, '01a2febd-7a31-7173-a882-24643c6ef362', '01a2febd-7886-78c9-bb87-ad219e3779b1', 2, 'df9cd0b2-dd59-46c5-b02c-47e550423307', 'helper', 'agent', '5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322', '5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322', 'result', '01a2febd-7886-7de5-b2fa-d3dd9e3779b1', 1, 1, true, 1799570160177, NULL, NULL, 12, '"answered\n"');
INSERT INTO firefly.letters VALUES (3, '01a2febd-7a54-75f8-93c3-0170daa66d13', '01a2febd-7a54-741b-be8b-9eea3c6ef362', 1, NULL, 'owner', 'owner', '5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322', '5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322', 'note', NULL, NULL, 0, true, 1799570160212, NULL, NULL, 22, '"unread \u0000 \ud83d"');

INSERT INTO firefly.logins VALUES ('claude@desk', 0, '[{"name":"five_hour","usedPercent":40,"resetsAt":1799573753000}]', 1799570152666);

INSERT INTO firefly.messages VALUES (2097153, 2, 1, 1799570149153, '"MOCK:WyIwNGJiOWEyYi1jYzExLTQyMGMtYmM3Zi00YmNiMjFjNWQwNzgiLFt7IndyaXRlIjpbIm5vdGVzLm1kIiwibmHDr3ZlIOaXpeacrOiqnlxuIl19LHsic2F5IjoiV3JpdHRlbi4iLCJ1c2VkUGVyY2VudCI6NDB9XV0:"');
INSERT INTO firefly.messages VALUES (2097154, 2, 2, 1799570149216, '"MOCK:WyI5MjVkN2U5MS0yMjBhLTRkY2EtOTI3Mi04MzM1NjVkOWYzNWYiLFt7InNheSI6IlN0aWxsIGhlcmUuIn1dXQ:"');
INSERT INTO firefly.messages VALUES (3145729, 3, 1, 1799570149270, '"printf ''a\\0b''"');
INSERT INTO firefly.messages VALUES (4194305, 4, 1, 1799570149341, '"echo why >&2; exit 3"');
INSERT INTO firefly.messages VALUES (5242881, 5, 1, 1799570149425, '"echo once"');
INSERT INTO firefly.messages VALUES (6291457, 6, 1, 1799570156957, '"sh beacon-1.sh"');
INSERT INTO firefly.messages VALUES (7340033, 7, 1, 1799570159782, '"echo answered"');
INSERT INTO firefly.messages VALUES (9437185, 9, 1, 1799570160439, '"echo notes for 1.0"');
INSERT INTO firefly.messages VALUES (10485761, 10, 1, 1799570160439, '"echo {{ steps.notes.result }}"');
INSERT INTO firefly.messages VALUES (11534337, 11, 1, 1799570161058, '"echo theirs"');
INSERT INTO firefly.messages VALUES (12582913, 12, 1, 1799570161238, '"MOCK:WyI1ZjdmZTY2YS0xMGVlLTQ3NDAtOTBiNi0yMjBiMDg4MjFiMDQiLFt7InF1b3RhIjpudWxsfV1d:"');
INSERT INTO firefly.messages VALUES (13631489, 13, 1, 1799570164895, '"first"');
INSERT INTO firefly.messages VALUES (13631490, 13, 2, 1799570164914, '"second"');

INSERT INTO firefly.nonces VALUES ('3aa72edb-8884-49ae-914b-cbfcd0a3670f EmnvRg4IwwljkLkjVsedEEFeAu-LhK5z', 1799570279623);
INSERT INTO firefly.nonces VALUES ('3aa72edb-8884-49ae-914b-cbfcd0a3670f Mjn66Wyx5t_TQtNxYFDIfvlnwNVX9YNK', 1799570279661);
INSERT INTO firefly.nonces VALUES ('3aa72edb-8884-49ae-914b-cbfcd0a3670f kQr1Doiq0vo9adS0w1jnlB3hLys78L5a', 1799570279558);
INSERT INTO firefly.nonces VALUES ('3aa72edb-8884-49ae-914b-cbfcd0a3670f t-6LDIMA23lkIzpxd-dXsEvtMlQTQj6X', 1799570279748);

INSERT INTO firefly.owner_tokens VALUES ('f080b7c8f118b77d6643a0af06e629b62be38c94d80ca6a283d74ca61b8454d4', 'desk', false);

INSERT INTO firefly.run_snapshots VALUES (8, '{"version":"1.0"}', '"name: release\ninputs: [version]\nsteps:\n  notes: { prompt: \"echo notes for {{ inputs.version }}\" }\n  publish: { needs: [notes], approval: true, prompt: \"echo {{ steps.notes.result }}\" }\n"');

INSERT INTO firefly.runs VALUES (8, '01a2febd-7b37-7c15-8212-4c7af1bbcd88', NULL, 'release', 1799570160439, NULL, false, '{"active":0,"blocked":0,"paused":1,"succeeded":1,"failed":0,"canceled":0}', 1799570160992);

INSERT INTO firefly.sessions VALUES ('95fe18bb-74c5-4440-b91c-cde3ecef7118', '5cc1b9a4-d6cc-41f2-8573-0cd3e7b8f322', 1, 'open', true, 1799570159750, '{}');

INSERT INTO firefly.signing_keys VALUES ('f080b7c8f118b77d6643a0af06e629b62be38c94d80ca6a283d74ca61b8454d4', '-----BEGIN PUBLIC KEY-----
MCowBQYDK2VwAyEAh9YJG+/i0q4br3cgLk2V96/rxogqEFbVzFzSyfvZKtg=
-----END PUBLIC KEY-----
');

INSERT INTO firefly.tallies VALUES ('failed', 1);
INSERT INTO firefly.tallies VALUES ('interrupted', 1);

INSERT INTO firefly.tokens VALUES ('169ce406-d7c6-4e34-b17b-66a1a17e5aec', 'ci', '43772a0c4c2f9572eb2d90a6553d5b7756fbab7f20b29ead80a9fd137a92301b', '["read","submit"]', '["sh"]', '[]', '[]', false, 1799570161038, NULL, NULL);
INSERT INTO firefly.tokens VALUES ('2e22ec01-b3b1-4710-a23f-dcf7d7f822a1', 'old', '350d4d5d538dd72271b333bccd1e29a28868589aeaec4d56f4b765bd2ddd69b0', '["read"]', '["sh"]', '[]', '[]', false, 1799570161202, NULL, 1799570161215);

INSERT INTO firefly.turns VALUES (1, 'df9cd0b2-dd59-46c5-b02c-47e550423307', 1, '01a2febd-7886-78c9-bb87-ad219e3779b1', 7, 1, 1, 1799570159782);

INSERT INTO firefly.workflows VALUES ('', 'release', 1799570160356, '{"name":"release","inputs":["version"],"steps":{"notes":{"prompt":"echo notes for {{ inputs.version }}"},"publish":{"prompt":"echo {{ steps.notes.result }}","needs":["notes"],"approval":true}}}', '"name: release\ninputs: [version]\nsteps:\n  notes: { prompt: \"echo notes for {{ inputs.version }}\" }\n  publish: { needs: [notes], approval: true, prompt: \"echo {{ steps.notes.result }}\" }\n"');

SELECT pg_catalog.setval('firefly.commits', 4, true);

ALTER TABLE ONLY firefly.agents
    ADD CONSTRAINT agents_pkey PRIMARY KEY (id);

ALTER TABLE ONLY firefly.archive_marks
    ADD CONSTRAINT archive_marks_pkey PRIMARY KEY (number);

ALTER TABLE ONLY firefly.attachments
    ADD CONSTRAINT attachments_job_kind_pk PRIMARY KEY (job, kind);

ALTER TABLE ONLY firefly.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (key);

ALTER TABLE ONLY firefly.audit
    ADD CONSTRAINT audit_job_number_pk PRIMARY KEY (job, number);

ALTER TABLE ONLY firefly.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY firefly.chat_agents
    ADD CONSTRAINT chat_agents_pkey PRIMARY KEY (agent_id);

ALTER TABLE ONLY firefly.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (number);

ALTER TABLE ONLY firefly.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);

ALTER TABLE ONLY firefly.dependencies
    ADD CONSTRAINT dependencies_job_is_met_needs_pk PRIMARY KEY (job, is_met, needs);

ALTER TABLE ONLY firefly.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (last_id);

ALTER TABLE ONLY firefly.gates
    ADD CONSTRAINT gates_name_reason_pk PRIMARY KEY (name, reason);

ALTER TABLE ONLY firefly.idempotency_keys
    ADD CONSTRAINT idempotency_keys_caller_key_pk PRIMARY KEY (caller, key);

ALTER TABLE ONLY firefly.instances
    ADD CONSTRAINT instances_pkey PRIMARY KEY (id);

ALTER TABLE ONLY firefly.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (number);

ALTER TABLE ONLY firefly.letters
    ADD CONSTRAINT letters_pkey PRIMARY KEY (number);

ALTER TABLE ONLY firefly.logins
    ADD CONSTRAINT logins_pkey PRIMARY KEY (name);

ALTER TABLE ONLY firefly.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (key);

ALTER TABLE ONLY firefly.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (number);

ALTER TABLE ONLY firefly.owner_tokens
    ADD CONSTRAINT owner_tokens_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY firefly.request_counts
    ADD CONSTRAINT request_counts_pkey PRIMARY KEY (name);

ALTER TABLE ONLY firefly.run_snapshots
    ADD CONSTRAINT run_snapshots_pkey PRIMARY KEY (number);

ALTER TABLE ONLY firefly.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (number);

ALTER TABLE ONLY firefly.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (agent_id);

ALTER TABLE ONLY firefly.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY firefly.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (owner_hash);

ALTER TABLE ONLY firefly.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (state);

ALTER TABLE ONLY firefly.tokens
    ADD CONSTRAINT tokens_hash_unique UNIQUE (hash);

ALTER TABLE ONLY firefly.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);

ALTER TABLE ONLY firefly.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (letter);

ALTER TABLE ONLY firefly.workflows
    ADD CONSTRAINT workflows_application_name_pk PRIMARY KEY (application, name);

CREATE INDEX agents_by_project ON firefly.agents USING btree (project_id, id);

CREATE UNIQUE INDEX agents_one_name ON firefly.agents USING btree (handle, project_id);

CREATE INDEX audit_compactions ON firefly.audit USING btree (job, number) WHERE (type = 'compaction'::text);

CREATE INDEX audit_texts ON firefly.audit USING btree (job, number) WHERE (type = 'text'::text);

CREATE INDEX audit_writes ON firefly.audit USING btree (job, number) WHERE names_files;

CREATE UNIQUE INDEX conversations_one_per_pair ON firefly.conversations USING btree (first, second);

CREATE INDEX credentials_in_force ON firefly.credentials USING btree (agent_id) WHERE (revoked_at IS NULL);

CREATE INDEX dependencies_by_need ON firefly.dependencies USING btree (needs);

CREATE INDEX jobs_by_application ON firefly.jobs USING btree (application, number) WHERE (application IS NOT NULL);

CREATE INDEX jobs_by_name ON firefly.jobs USING btree (name, number) WHERE (name IS NOT NULL);

CREATE INDEX jobs_by_run ON firefly.jobs USING btree (run_id, name) WHERE (run_id IS NOT NULL);

CREATE INDEX jobs_by_state ON firefly.jobs USING btree (state, number) WHERE (state <> 'succeeded'::text);

CREATE INDEX jobs_due ON firefly.jobs USING btree (due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX jobs_long_lived ON firefly.jobs USING btree (updated_at) WHERE ((updated_at - created_at) > 3600000);

CREATE UNIQUE INDEX jobs_one_holder ON firefly.jobs USING btree (folder, machine) WHERE holds_folder;

CREATE INDEX jobs_ready ON firefly.jobs USING btree (lane, rank DESC, number) WHERE (lane IS NOT NULL);

CREATE UNIQUE INDEX letters_in_order ON firefly.letters USING btree (conversation_id, sequence);

CREATE INDEX letters_unacknowledged ON firefly.letters USING btree (inbox, number) WHERE (inbox IS NOT NULL);

CREATE INDEX letters_undelivered ON firefly.letters USING btree (inbox, number) WHERE ((inbox IS NOT NULL) AND (retrieved_at IS NULL));

CREATE INDEX nonces_by_nonce ON firefly.nonces USING btree (nonce);

CREATE INDEX notifications_by_target ON firefly.notifications USING btree (target, number);

CREATE INDEX runs_by_application ON firefly.runs USING btree (application, number);

CREATE UNIQUE INDEX sessions_by_generation ON firefly.sessions USING btree (agent_id, generation);

CREATE UNIQUE INDEX sessions_one_open ON firefly.sessions USING btree (agent_id) WHERE (state = 'open'::text);

CREATE UNIQUE INDEX tokens_one_name ON firefly.tokens USING btree (name) WHERE (revoked_at IS NULL);

CREATE INDEX turns_by_conversation ON firefly.turns USING btree (conversation_id, agent_id, job, message);

CREATE INDEX turns_by_job ON firefly.turns USING btree (job, message);

CREATE INDEX turns_by_root ON firefly.turns USING btree (root);

CREATE INDEX turns_counted ON firefly.turns USING btree (agent_id, counted_at) WHERE (counted_at IS NOT NULL);

