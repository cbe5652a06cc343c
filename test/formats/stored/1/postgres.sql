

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

INSERT INTO firefly.agents VALUES ('00348b06-7c8c-471f-a82f-eeb1bd17123f', 'd5afb5a9-0051-4cd0-a7ea-d43e7577d62a', 'default', 'laptop', 'laptop', '', 'device', NULL, 1799092241987, NULL);
INSERT INTO firefly.agents VALUES ('1b61e919-0d55-4924-b12b-4e5a6e3b70bb', '75f44782-0295-41f9-a2da-a1e1293b28cf', 'other', 'gone', 'gone', '', 'device', NULL, 1799092242276, 1799092242296);
INSERT INTO firefly.agents VALUES ('ceb6d334-3bda-4371-8c4d-830361dd23c4', 'd5afb5a9-0051-4cd0-a7ea-d43e7577d62a', 'default', 'helper', 'helper', '', 'resident', '{"job":{"profile":"sh"},"placement":{"profile":"sh","login":"sh","cwd":null,"writes":true,"workspaceDir":"/tmp/firefly-XGP4Pl/data-workspaces","machine":"desk"},"from":["laptop"],"edition":1}', 1799092242084, NULL);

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

INSERT INTO firefly.attempts VALUES (2097153, 2, 1, 'local', 1, 'succeeded', NULL, NULL, '{"marker":"dec62375-d603-4b70-b551-453bd699a361","startTime":null,"boot":"643bb618-8fc4-4ac4-b1c8-21b47ee003e2","pid":17319}', 'subscription (CLAUDE_CODE_OAUTH_TOKEN)', '3999db6c-dcc8-4b2d-b530-d0bd49e827bc', '{"inputTokens":200,"cachedInputTokens":0,"outputTokens":20}', 1799092238511, 1799092240293, '"Written."');
INSERT INTO firefly.attempts VALUES (2097154, 2, 2, 'local', 2, 'succeeded', NULL, NULL, '{"marker":"258c045c-060f-4a44-9644-7cd52e0f94a9","startTime":"2767813","boot":"643bb618-8fc4-4ac4-b1c8-21b47ee003e2","pid":17455}', 'subscription (CLAUDE_CODE_OAUTH_TOKEN)', '3999db6c-dcc8-4b2d-b530-d0bd49e827bc', '{"inputTokens":100,"cachedInputTokens":0,"outputTokens":10}', 1799092240294, 1799092241080, '"Still here."');
INSERT INTO firefly.attempts VALUES (3145729, 3, 1, 'local', 1, 'succeeded', NULL, NULL, '{"marker":"153b1a15-06a1-4018-be9a-1b82958a0054","startTime":"2767596","boot":"643bb618-8fc4-4ac4-b1c8-21b47ee003e2","pid":17052}', NULL, NULL, NULL, 1799092238582, 1799092238792, '"a\u0000b"');
INSERT INTO firefly.attempts VALUES (4194305, 4, 1, 'local', 1, 'failed', NULL, '{"code":"command_failed","message":"The command exited with code 3: why"}', '{"marker":"d60d308a-b739-4353-81bd-151f8aab475c","startTime":"2767598","boot":"643bb618-8fc4-4ac4-b1c8-21b47ee003e2","pid":17062}', NULL, NULL, NULL, 1799092238636, 1799092238818, NULL);
INSERT INTO firefly.attempts VALUES (5242881, 5, 1, 'local', 1, 'succeeded', NULL, NULL, '{"marker":"3beff293-bc76-44dd-8522-5c4c082ce91d","startTime":"2767602","boot":"643bb618-8fc4-4ac4-b1c8-21b47ee003e2","pid":17072}', NULL, NULL, NULL, 1799092238668, 1799092238850, '"once\n"');
INSERT INTO firefly.attempts VALUES (6291457, 6, 1, 'local', 1, 'interrupted', NULL, '{"code":"host_lost","message":"What was running this job went away before it finished."}', '{"marker":"a6b2eb7a-3903-4049-b60e-d4fd09998889","startTime":null,"boot":"643bb618-8fc4-4ac4-b1c8-21b47ee003e2"}', NULL, NULL, NULL, 1799092241137, 1799092241911, NULL);
INSERT INTO firefly.attempts VALUES (7340033, 7, 1, 'local', 1, 'succeeded', NULL, NULL, '{"marker":"6a37ab4e-024d-4b07-a100-3d6104f43100","startTime":"2767950","boot":"643bb618-8fc4-4ac4-b1c8-21b47ee003e2","pid":17672}', NULL, NULL, NULL, 1799092242122, 1799092242252, '"answered\n"');
INSERT INTO firefly.attempts VALUES (9437185, 9, 1, 'local', 1, 'succeeded', NULL, NULL, '{"marker":"dad0eaba-33a0-4139-b63a-e1df33a08c3d","startTime":null,"boot":"643bb618-8fc4-4ac4-b1c8-21b47ee003e2","pid":17725}', NULL, NULL, NULL, 1799092242362, 1799092242432, '"notes for 1.0\n"');
INSERT INTO firefly.attempts VALUES (11534337, 11, 1, 'local', 1, 'succeeded', NULL, NULL, '{"marker":"7f4deed6-509e-4375-b283-e0aedbcac238","startTime":"2767981","boot":"643bb618-8fc4-4ac4-b1c8-21b47ee003e2","pid":17766}', NULL, NULL, NULL, 1799092242465, 1799092242574, '"theirs\n"');
INSERT INTO firefly.attempts VALUES (12582913, 12, 1, 'local', 1, 'paused', 'quota', NULL, '{"marker":"6eb93a3e-6479-456c-97f1-5d315ad929a6","startTime":"2767994","boot":"643bb618-8fc4-4ac4-b1c8-21b47ee003e2","placeholders":["/tmp/firefly-XGP4Pl/data-workspaces/01a2e241-08bf-7e32-a0e6-973e6a99b44c/.agents","/tmp/firefly-XGP4Pl/data-workspaces/01a2e241-08bf-7e32-a0e6-973e6a99b44c/.aws","/tmp/firefly-XGP4Pl/data-workspaces/01a2e241-08bf-7e32-a0e6-973e6a99b44c/.codex","/tmp/firefly-XGP4Pl/data-workspaces/01a2e241-08bf-7e32-a0e6-973e6a99b44c/.git"],"pid":17795}', 'subscription (chatgpt)', '01a2e241-0b80-7171-bb96-8a9d08895fbe', NULL, 1799092242624, 1799092244218, NULL);

INSERT INTO firefly.audit VALUES (2, 1, 1, 1799092239476, 'started', false, 121, '{"type":"started","messages":[1],"resuming":false,"billing":"subscription (CLAUDE_CODE_OAUTH_TOKEN)","version":"2.1.358"}');
INSERT INTO firefly.audit VALUES (2, 2, 1, 1799092239635, 'tool_call', true, 248, '{"type":"tool_call","callId":"toolu_efd9d254b6374febad26b6372a90f4f9","tool":"Write","summary":"notes.md","input":{"file_path":"notes.md","content":"naïve 日本語\n"},"files":["/tmp/firefly-XGP4Pl/data-workspaces/worktrees/edit-d7433c6ef362/notes.md"]}');
INSERT INTO firefly.audit VALUES (2, 3, 1, 1799092239720, 'tool_result', false, 203, '{"type":"tool_result","callId":"toolu_efd9d254b6374febad26b6372a90f4f9","outcome":"ok","output":"File created successfully at: notes.md (file state is current in your context — no need to Read it back)"}');
INSERT INTO firefly.audit VALUES (2, 4, 1, 1799092239763, 'text', false, 43, '{"type":"text","block":1,"text":"Written."}');
INSERT INTO firefly.audit VALUES (2, 5, 1, 1799092239913, 'check', false, 72, '{"type":"check","command":"true","passed":true,"exitCode":0,"output":""}');
INSERT INTO firefly.audit VALUES (2, 6, 1, 1799092240112, 'commit', false, 93, '{"type":"commit","commit":"c6456c74e48fafea5a3981746af95df7092a3719","branch":"firefly/edit"}');
INSERT INTO firefly.audit VALUES (2, 7, 2, 1799092240642, 'started', false, 121, '{"type":"started","messages":[2],"resuming":false,"billing":"subscription (CLAUDE_CODE_OAUTH_TOKEN)","version":"2.1.358"}');
INSERT INTO firefly.audit VALUES (2, 8, 2, 1799092240712, 'text', false, 46, '{"type":"text","block":1,"text":"Still here."}');
INSERT INTO firefly.audit VALUES (2, 9, 2, 1799092240842, 'check', false, 72, '{"type":"check","command":"true","passed":true,"exitCode":0,"output":""}');
INSERT INTO firefly.audit VALUES (3, 1, 1, 1799092238644, 'started', false, 80, '{"type":"started","messages":[1],"resuming":false,"billing":null,"version":null}');
INSERT INTO firefly.audit VALUES (3, 2, 1, 1799092238757, 'text', false, 43, '{"type":"text","block":1,"text":"a\u0000b"}');
INSERT INTO firefly.audit VALUES (4, 1, 1, 1799092238664, 'started', false, 80, '{"type":"started","messages":[1],"resuming":false,"billing":null,"version":null}');
INSERT INTO firefly.audit VALUES (4, 2, 1, 1799092238792, 'stderr', false, 30, '{"type":"stderr","text":"why"}');
INSERT INTO firefly.audit VALUES (5, 1, 1, 1799092238699, 'started', false, 80, '{"type":"started","messages":[1],"resuming":false,"billing":null,"version":null}');
INSERT INTO firefly.audit VALUES (5, 2, 1, 1799092238819, 'text', false, 41, '{"type":"text","block":1,"text":"once\n"}');
INSERT INTO firefly.audit VALUES (6, 1, 1, 1799092241146, 'started', false, 80, '{"type":"started","messages":[1],"resuming":false,"billing":null,"version":null}');
INSERT INTO firefly.audit VALUES (7, 1, 1, 1799092242167, 'started', false, 80, '{"type":"started","messages":[1],"resuming":false,"billing":null,"version":null}');
INSERT INTO firefly.audit VALUES (7, 2, 1, 1799092242240, 'text', false, 45, '{"type":"text","block":1,"text":"answered\n"}');
INSERT INTO firefly.audit VALUES (9, 1, 1, 1799092242383, 'started', false, 80, '{"type":"started","messages":[1],"resuming":false,"billing":null,"version":null}');
INSERT INTO firefly.audit VALUES (9, 2, 1, 1799092242429, 'text', false, 50, '{"type":"text","block":1,"text":"notes for 1.0\n"}');
INSERT INTO firefly.audit VALUES (11, 1, 1, 1799092242492, 'started', false, 80, '{"type":"started","messages":[1],"resuming":false,"billing":null,"version":null}');
INSERT INTO firefly.audit VALUES (11, 2, 1, 1799092242561, 'text', false, 43, '{"type":"text","block":1,"text":"theirs\n"}');
INSERT INTO firefly.audit VALUES (12, 1, 1, 1799092243312, 'started', false, 105, '{"type":"started","messages":[1],"resuming":false,"billing":"subscription (chatgpt)","version":"0.177.4"}');
INSERT INTO firefly.audit VALUES (12, 2, 1, 1799092244216, 'stderr', false, 1057, '{"type":"stderr","text":"2027-01-04T19:50:43.111921Z ERROR codex_app_server: Codex could not find bubblewrap on PATH. Install bubblewrap with your OS package manager. See the sandbox prerequisites: https://developers.openai.com/codex/concepts/sandboxing#prerequisites. Codex will use the bundled bubblewrap in the meantime.\n2027-01-04T19:50:43.256385Z ERROR codex_models_manager::manager: failed to refresh available models: unexpected status 404 Not Found: {}, url: http://127.0.0.1:43665/v1/models?client_version=0.177.4\n2027-01-04T19:50:43.346118Z ERROR codex_models_manager::manager: failed to refresh available models: unexpected status 404 Not Found: {}, url: http://127.0.0.1:43665/v1/models?client_version=0.177.4\n2027-01-04T19:50:43.371854Z ERROR codex_models_manager::manager: failed to refresh available models: unexpected status 404 Not Found: {}, url: http://127.0.0.1:43665/v1/models?client_version=0.177.4\n2027-01-04T19:50:43.426374Z ERROR codex_api::endpoint::responses_websocket: failed to connect to Responses WebSocket stage=Unknown"}');

INSERT INTO firefly.conversations VALUES (1, '01a2e241-06b4-705c-b3e0-af4f9e3779b1', '00348b06-7c8c-471f-a82f-eeb1bd17123f', 'ceb6d334-3bda-4371-8c4d-830361dd23c4', 1799092242100);
INSERT INTO firefly.conversations VALUES (2, '01a2e241-075a-7c25-8660-6b983c6ef362', '00348b06-7c8c-471f-a82f-eeb1bd17123f', '00348b06-7c8c-471f-a82f-eeb1bd17123f', 1799092242266);

INSERT INTO firefly.credentials VALUES ('8b1c7384-59e9-4c57-940f-99eb1931447d', '1b61e919-0d55-4924-b12b-4e5a6e3b70bb', '6ea93200b8c9d9ac0104bf06bf4dca0502fdb44deba8ce90eb330a494f36eb27', false, 1799094042276, NULL, NULL, 1799092242296);
INSERT INTO firefly.credentials VALUES ('bdcb1008-715e-494d-90af-0e7d89b75e95', '00348b06-7c8c-471f-a82f-eeb1bd17123f', '7bd51ef0b678347aa99996e038f3ac776f63668ac798e561ba11685c2f7742a5', false, 1799094041988, '-----BEGIN PUBLIC KEY-----
MCowBQYDK2VwAyEAHO+oo/m3y2CoiBFsxBJa7WsiRtZH4Ftx9lTMen8LPyc=
-----END PUBLIC KEY-----
', '{"os":"linux","machine":"1e7890d1cacf5ce36761b9038f59f8b0cb85a25203f56dda28edadd5ffd04976","installation":"50b60c99-2bce-4f95-a5bf-ba991cc79e56"}', NULL);

INSERT INTO firefly.dependencies VALUES (10, 9, true);
INSERT INTO firefly.dependencies VALUES (13, 5, true);

INSERT INTO firefly.events VALUES (2, '[[1799092237894,"01a2e240-f646-7ad4-9f8d-beea9e3779b1","queued"],[1799092237896,"01a2e240-f646-7ad4-9f8d-beea9e3779b1","running"]]');
INSERT INTO firefly.events VALUES (3, '[{"at":1799092237930,"body":{"type":"job.activity","jobId":"01a2e240-f646-7ad4-9f8d-beea9e3779b1"}}]');
INSERT INTO firefly.events VALUES (4, '[{"at":1799092237938,"body":{"type":"job.activity","jobId":"01a2e240-f646-7ad4-9f8d-beea9e3779b1"}}]');
INSERT INTO firefly.events VALUES (5, '[{"at":1799092237989,"body":{"type":"job.activity","jobId":"01a2e240-f646-7ad4-9f8d-beea9e3779b1"}}]');
INSERT INTO firefly.events VALUES (6, '[{"at":1799092238005,"body":{"type":"job.activity","jobId":"01a2e240-f646-7ad4-9f8d-beea9e3779b1"}}]');
INSERT INTO firefly.events VALUES (7, '[[1799092238042,"01a2e240-f646-7ad4-9f8d-beea9e3779b1","succeeded"]]');
INSERT INTO firefly.events VALUES (9, '[[1799092238507,"01a2e240-f8ab-71d9-870d-d7433c6ef362","queued"],[1799092238511,"01a2e240-f8ab-71d9-870d-d7433c6ef362","running"]]');
INSERT INTO firefly.events VALUES (10, '[{"at":1799092238529,"body":{"type":"job.message","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (12, '[[1799092238565,"01a2e240-f8e5-7628-9656-2d35daa66d13","queued"],[1799092238582,"01a2e240-f8e5-7628-9656-2d35daa66d13","running"]]');
INSERT INTO firefly.events VALUES (15, '[{"at":1799092238624,"body":{"type":"job.activity","jobId":"01a2e240-f8e5-7628-9656-2d35daa66d13"}},[1799092238624,"01a2e240-f920-732d-b3ba-374278dde6c4","queued"],[1799092238636,"01a2e240-f920-732d-b3ba-374278dde6c4","running"]]');
INSERT INTO firefly.events VALUES (17, '[{"at":1799092238644,"body":{"type":"job.activity","jobId":"01a2e240-f8e5-7628-9656-2d35daa66d13"}},{"at":1799092238644,"body":{"type":"job.activity","jobId":"01a2e240-f920-732d-b3ba-374278dde6c4"}}]');
INSERT INTO firefly.events VALUES (21, '[{"at":1799092238664,"body":{"type":"job.activity","jobId":"01a2e240-f920-732d-b3ba-374278dde6c4"}},[1799092238665,"01a2e240-f949-7366-ab04-74b617156075","queued"],{"at":1799092238668,"body":{"type":"job.activity","jobId":"01a2e240-f8e5-7628-9656-2d35daa66d13"}},[1799092238668,"01a2e240-f949-7366-ab04-74b617156075","running"]]');
INSERT INTO firefly.events VALUES (23, '[{"at":1799092238688,"body":{"type":"job.activity","jobId":"01a2e240-f949-7366-ab04-74b617156075"}},{"at":1799092238688,"body":{"type":"job.activity","jobId":"01a2e240-f920-732d-b3ba-374278dde6c4"}}]');
INSERT INTO firefly.events VALUES (24, '[{"at":1799092238699,"body":{"type":"job.activity","jobId":"01a2e240-f949-7366-ab04-74b617156075"}}]');
INSERT INTO firefly.events VALUES (26, '[{"at":1799092238757,"body":{"type":"job.activity","jobId":"01a2e240-f949-7366-ab04-74b617156075"}},{"at":1799092238757,"body":{"type":"job.activity","jobId":"01a2e240-f8e5-7628-9656-2d35daa66d13"}}]');
INSERT INTO firefly.events VALUES (28, '[[1799092238792,"01a2e240-f8e5-7628-9656-2d35daa66d13","succeeded"],{"at":1799092238792,"body":{"type":"job.activity","jobId":"01a2e240-f920-732d-b3ba-374278dde6c4"}}]');
INSERT INTO firefly.events VALUES (30, '[[1799092238818,"01a2e240-f920-732d-b3ba-374278dde6c4","failed"],{"at":1799092238819,"body":{"type":"job.activity","jobId":"01a2e240-f949-7366-ab04-74b617156075"}}]');
INSERT INTO firefly.events VALUES (31, '[[1799092238850,"01a2e240-f949-7366-ab04-74b617156075","succeeded"]]');
INSERT INTO firefly.events VALUES (32, '[{"at":1799092238981,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (33, '[{"at":1799092239476,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (34, '[{"at":1799092239532,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (35, '[{"at":1799092239635,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (36, '[{"at":1799092239720,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (37, '[{"at":1799092239763,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (38, '[{"at":1799092239776,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (39, '[{"at":1799092239798,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (40, '[{"at":1799092239842,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (41, '[{"at":1799092239845,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (42, '[{"at":1799092239876,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (43, '[{"at":1799092239913,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (44, '[{"at":1799092240112,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (46, '[[1799092240293,"01a2e240-f8ab-71d9-870d-d7433c6ef362","queued"],[1799092240294,"01a2e240-f8ab-71d9-870d-d7433c6ef362","running"]]');
INSERT INTO firefly.events VALUES (47, '[{"at":1799092240486,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (48, '[{"at":1799092240642,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (49, '[{"at":1799092240678,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (50, '[{"at":1799092240712,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (51, '[{"at":1799092240738,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (52, '[{"at":1799092240813,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (53, '[{"at":1799092240821,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (54, '[{"at":1799092240837,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (55, '[{"at":1799092240842,"body":{"type":"job.activity","jobId":"01a2e240-f8ab-71d9-870d-d7433c6ef362"}}]');
INSERT INTO firefly.events VALUES (56, '[[1799092241080,"01a2e240-f8ab-71d9-870d-d7433c6ef362","succeeded"]]');
INSERT INTO firefly.events VALUES (58, '[[1799092241137,"01a2e241-02f1-7eac-ade2-1f2bb54cda26","queued"],[1799092241137,"01a2e241-02f1-7eac-ade2-1f2bb54cda26","running"]]');
INSERT INTO firefly.events VALUES (59, '[{"at":1799092241146,"body":{"type":"job.activity","jobId":"01a2e241-02f1-7eac-ade2-1f2bb54cda26"}}]');
INSERT INTO firefly.events VALUES (60, '[[1799092241911,"01a2e241-02f1-7eac-ade2-1f2bb54cda26","interrupted"]]');
INSERT INTO firefly.events VALUES (61, '[{"at":1799092241988,"body":{"type":"agent.changed","agentId":"00348b06-7c8c-471f-a82f-eeb1bd17123f"}}]');
INSERT INTO firefly.events VALUES (62, '[{"at":1799092242030,"body":{"type":"agent.changed","agentId":"00348b06-7c8c-471f-a82f-eeb1bd17123f"}}]');
INSERT INTO firefly.events VALUES (63, '[{"at":1799092242066,"body":{"type":"agent.changed","agentId":"00348b06-7c8c-471f-a82f-eeb1bd17123f"}}]');
INSERT INTO firefly.events VALUES (64, '[{"at":1799092242084,"body":{"type":"agent.changed","agentId":"ceb6d334-3bda-4371-8c4d-830361dd23c4"}}]');
INSERT INTO firefly.events VALUES (68, '[{"at":1799092242100,"body":{"type":"message.stored","agentId":"ceb6d334-3bda-4371-8c4d-830361dd23c4","conversationId":"01a2e241-06b4-705c-b3e0-af4f9e3779b1"}},[1799092242116,"01a2e241-06c4-7a9c-a0a5-67ea538453d7","queued"],{"at":1799092242116,"body":{"type":"message.acknowledged","agentId":"ceb6d334-3bda-4371-8c4d-830361dd23c4"}},[1799092242122,"01a2e241-06c4-7a9c-a0a5-67ea538453d7","running"]]');
INSERT INTO firefly.events VALUES (69, '[{"at":1799092242144,"body":{"type":"job.activity","jobId":"01a2e241-06c4-7a9c-a0a5-67ea538453d7"}}]');
INSERT INTO firefly.events VALUES (70, '[{"at":1799092242167,"body":{"type":"job.activity","jobId":"01a2e241-06c4-7a9c-a0a5-67ea538453d7"}}]');
INSERT INTO firefly.events VALUES (71, '[{"at":1799092242212,"body":{"type":"job.activity","jobId":"01a2e241-06c4-7a9c-a0a5-67ea538453d7"}}]');
INSERT INTO firefly.events VALUES (72, '[{"at":1799092242240,"body":{"type":"job.activity","jobId":"01a2e241-06c4-7a9c-a0a5-67ea538453d7"}}]');
INSERT INTO firefly.events VALUES (74, '[[1799092242252,"01a2e241-06c4-7a9c-a0a5-67ea538453d7","succeeded"],{"at":1799092242257,"body":{"type":"message.stored","agentId":"00348b06-7c8c-471f-a82f-eeb1bd17123f","conversationId":"01a2e241-06b4-705c-b3e0-af4f9e3779b1"}}]');
INSERT INTO firefly.events VALUES (75, '[{"at":1799092242266,"body":{"type":"message.stored","agentId":"00348b06-7c8c-471f-a82f-eeb1bd17123f","conversationId":"01a2e241-075a-7c25-8660-6b983c6ef362"}}]');
INSERT INTO firefly.events VALUES (76, '[{"at":1799092242276,"body":{"type":"agent.changed","agentId":"1b61e919-0d55-4924-b12b-4e5a6e3b70bb"}}]');
INSERT INTO firefly.events VALUES (77, '[{"at":1799092242296,"body":{"type":"agent.changed","agentId":"1b61e919-0d55-4924-b12b-4e5a6e3b70bb"}}]');
INSERT INTO firefly.events VALUES (81, '[[1799092242355,"01a2e241-07b3-736f-8c51-375c8ff34739","queued"],[1799092242355,"01a2e241-07b3-736f-8307-9ba62e2ac0ea","queued"],{"at":1799092242355,"body":{"type":"run.changed","runId":"01a2e241-07b3-7834-92f3-2444f1bbcd88"}},[1799092242362,"01a2e241-07b3-736f-8c51-375c8ff34739","running"]]');
INSERT INTO firefly.events VALUES (82, '[{"at":1799092242381,"body":{"type":"job.activity","jobId":"01a2e241-07b3-736f-8c51-375c8ff34739"}}]');
INSERT INTO firefly.events VALUES (83, '[{"at":1799092242383,"body":{"type":"job.activity","jobId":"01a2e241-07b3-736f-8c51-375c8ff34739"}}]');
INSERT INTO firefly.events VALUES (84, '[{"at":1799092242407,"body":{"type":"job.activity","jobId":"01a2e241-07b3-736f-8c51-375c8ff34739"}}]');
INSERT INTO firefly.events VALUES (85, '[{"at":1799092242429,"body":{"type":"job.activity","jobId":"01a2e241-07b3-736f-8c51-375c8ff34739"}}]');
INSERT INTO firefly.events VALUES (88, '[[1799092242432,"01a2e241-07b3-736f-8c51-375c8ff34739","succeeded"],{"at":1799092242432,"body":{"type":"job.paused","jobId":"01a2e241-07b3-736f-8307-9ba62e2ac0ea","state":"paused","reason":"approval"}},{"at":1799092242432,"body":{"type":"run.changed","runId":"01a2e241-07b3-7834-92f3-2444f1bbcd88"}}]');
INSERT INTO firefly.events VALUES (90, '[{"at":1799092242464,"application":"f8951df2-b747-4a36-a33e-549f24a6e049","body":{"type":"job.queued","jobId":"01a2e241-0820-7efe-8875-a11ecc623a9b","state":"queued","reason":null}},{"at":1799092242465,"application":"f8951df2-b747-4a36-a33e-549f24a6e049","body":{"type":"job.running","jobId":"01a2e241-0820-7efe-8875-a11ecc623a9b","state":"running","reason":null}}]');
INSERT INTO firefly.events VALUES (91, '[{"at":1799092242480,"application":"f8951df2-b747-4a36-a33e-549f24a6e049","body":{"type":"job.activity","jobId":"01a2e241-0820-7efe-8875-a11ecc623a9b"}}]');
INSERT INTO firefly.events VALUES (92, '[{"at":1799092242492,"application":"f8951df2-b747-4a36-a33e-549f24a6e049","body":{"type":"job.activity","jobId":"01a2e241-0820-7efe-8875-a11ecc623a9b"}}]');
INSERT INTO firefly.events VALUES (93, '[{"at":1799092242517,"application":"f8951df2-b747-4a36-a33e-549f24a6e049","body":{"type":"job.activity","jobId":"01a2e241-0820-7efe-8875-a11ecc623a9b"}}]');
INSERT INTO firefly.events VALUES (94, '[{"at":1799092242561,"application":"f8951df2-b747-4a36-a33e-549f24a6e049","body":{"type":"job.activity","jobId":"01a2e241-0820-7efe-8875-a11ecc623a9b"}}]');
INSERT INTO firefly.events VALUES (95, '[{"at":1799092242574,"application":"f8951df2-b747-4a36-a33e-549f24a6e049","body":{"type":"job.succeeded","jobId":"01a2e241-0820-7efe-8875-a11ecc623a9b","state":"succeeded","reason":null}}]');
INSERT INTO firefly.events VALUES (97, '[[1799092242623,"01a2e241-08bf-7e32-a0e6-973e6a99b44c","queued"],[1799092242624,"01a2e241-08bf-7e32-a0e6-973e6a99b44c","running"]]');
INSERT INTO firefly.events VALUES (98, '[{"at":1799092242641,"body":{"type":"job.activity","jobId":"01a2e241-08bf-7e32-a0e6-973e6a99b44c"}}]');
INSERT INTO firefly.events VALUES (99, '[{"at":1799092243312,"body":{"type":"job.activity","jobId":"01a2e241-08bf-7e32-a0e6-973e6a99b44c"}}]');
INSERT INTO firefly.events VALUES (100, '[{"at":1799092244019,"body":{"type":"job.activity","jobId":"01a2e241-08bf-7e32-a0e6-973e6a99b44c"}}]');
INSERT INTO firefly.events VALUES (101, '[{"at":1799092244216,"body":{"type":"job.activity","jobId":"01a2e241-08bf-7e32-a0e6-973e6a99b44c"}}]');
INSERT INTO firefly.events VALUES (103, '[{"at":1799092244218,"body":{"type":"job.paused","jobId":"01a2e241-08bf-7e32-a0e6-973e6a99b44c","state":"paused","reason":"quota"}},{"at":1799092244218,"body":{"type":"gate.closed","gate":"codex"}}]');
INSERT INTO firefly.events VALUES (104, '[{"at":1799092244232,"body":{"type":"gate.closed","gate":"dispatch"}}]');
INSERT INTO firefly.events VALUES (105, '[[1799092244253,"01a2e241-0f1d-7de4-a137-081608d12dfd","queued"]]');
INSERT INTO firefly.events VALUES (106, '[{"at":1799092244269,"body":{"type":"job.message","jobId":"01a2e241-0f1d-7de4-a137-081608d12dfd"}}]');

INSERT INTO firefly.format VALUES (1, 'firefly_f773f273ef8eb556574396de05d7330b');

INSERT INTO firefly.gates VALUES ('dispatch', 'dispatch', NULL, true, 1799092244232, NULL);
INSERT INTO firefly.gates VALUES ('codex@desk', 'quota', NULL, false, 1799092244218, NULL);

INSERT INTO firefly.idempotency_keys VALUES ('messages of 00348b06-7c8c-471f-a82f-eeb1bd17123f', '6466d6dc-cc8b-4feb-845a-3881ca6f4298', 'Sa3fMTuV8jMrofLywvUZClNMWzQhaAl8EqRdfVA2Cp0', 1);
INSERT INTO firefly.idempotency_keys VALUES ('owner', 'keyed', 'HHs9tK3WyS7Zlkx2g5Bw4D6g9kwPu25NMDIn3gKZTlM', 5);
INSERT INTO firefly.idempotency_keys VALUES ('residents', '1 reply', 'dCNOmK_nSY-12vHzasLXiswzlGT5UHA7jAGYkvmCuQs', 2);

INSERT INTO firefly.jobs VALUES (13, '01a2e241-0f1d-7de4-a137-081608d12dfd', 'remote', NULL, NULL, 'laptop', '', 'default', 'default@laptop', NULL, '["laptop","01a2e241-0f1d-7de4-a137-081608d12dfd"]', 0, '{"remote":{"tenant":{"id":"01a2e241-0f1d-7de4-a137-081608d12dfd","name":"remote"},"worktree":false}}', '"first"', NULL, 1799092244253, 'queued', NULL, '["default","default@laptop","",{"on":"laptop","cwd":null,"needsRunner":false},"",false]', 0, NULL, NULL, false, 0, 0, false, NULL, 0, NULL, 2, 11, 0, 1, false, NULL, NULL, NULL, '{"blockers":0}', NULL, NULL, 1799092244269);
INSERT INTO firefly.jobs VALUES (12, '01a2e241-08bf-7e32-a0e6-973e6a99b44c', 'limited', NULL, NULL, NULL, 'desk', 'codex', 'codex@desk', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e241-08bf-7e32-a0e6-973e6a99b44c', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e241-08bf-7e32-a0e6-973e6a99b44c', 0, '{"scratch":true}', '"MOCK:WyI2YTdhNTQwOC1lZWY3LTQ1YmQtOWJmOS03NmUzMjZhZjBmZWMiLFt7InF1b3RhIjpudWxsfV1d:"', NULL, 1799092242623, 'paused', 'quota', NULL, 0, NULL, NULL, false, 0, 0, true, '01a2e241-0b80-7171-bb96-8a9d08895fbe', 1, NULL, 1, 82, 0, 1, true, NULL, '"no reset time was given"', NULL, '{"baseline":{"start":"4b825dc642cb6eb9a060e54bf8d69288fbee4904","end":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"},"changes":{"files":0,"insertions":0,"deletions":0}}', NULL, NULL, 1799092244218);
INSERT INTO firefly.jobs VALUES (11, '01a2e241-0820-7efe-8875-a11ecc623a9b', 'theirs', 'f8951df2-b747-4a36-a33e-549f24a6e049', NULL, NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e241-0820-7efe-8875-a11ecc623a9b', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e241-0820-7efe-8875-a11ecc623a9b', 0, '{"scratch":true}', '"echo theirs"', NULL, 1799092242464, 'succeeded', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 1, NULL, 1, 11, 1, 2, false, '"theirs\n"', NULL, NULL, '{"baseline":{"start":"4b825dc642cb6eb9a060e54bf8d69288fbee4904","end":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"},"changes":{"files":0,"insertions":0,"deletions":0}}', NULL, NULL, 1799092242574);
INSERT INTO firefly.jobs VALUES (10, '01a2e241-07b3-736f-8307-9ba62e2ac0ea', 'release/publish', NULL, '01a2e241-07b3-7834-92f3-2444f1bbcd88', NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e241-07b3-7834-92f3-2444f1bbcd88', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e241-07b3-7834-92f3-2444f1bbcd88', 0, '{"scratch":true,"sharesWorkspace":true}', '"echo {{ steps.notes.result }}"', NULL, 1799092242355, 'paused', 'approval', NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 0, NULL, 1, 29, 0, 1, false, NULL, NULL, NULL, '{"needsApproval":true,"isAwaited":false,"blockers":0,"approvals":[{"tool":"step","summary":"start release/publish","requestedAt":1799092242432,"number":1}],"approvalCount":1}', NULL, NULL, 1799092242432);
INSERT INTO firefly.jobs VALUES (9, '01a2e241-07b3-736f-8c51-375c8ff34739', 'release/notes', NULL, '01a2e241-07b3-7834-92f3-2444f1bbcd88', NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e241-07b3-7834-92f3-2444f1bbcd88', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e241-07b3-7834-92f3-2444f1bbcd88', 0, '{"scratch":true,"sharesWorkspace":true}', '"echo notes for 1.0"', NULL, 1799092242355, 'succeeded', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 1, NULL, 1, 35, 1, 2, false, '"notes for 1.0\n"', NULL, NULL, '{"isAwaited":true,"baseline":{"start":"4b825dc642cb6eb9a060e54bf8d69288fbee4904","end":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"},"changes":{"files":0,"insertions":0,"deletions":0}}', NULL, NULL, 1799092242432);
INSERT INTO firefly.jobs VALUES (7, '01a2e241-06c4-7a9c-a0a5-67ea538453d7', 'helper/laptop', NULL, NULL, NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e241-06c4-7a9c-a0a5-67ea538453d7', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e241-06c4-7a9c-a0a5-67ea538453d7', 0, '{"scratch":true,"briefing":"You are the Firefly agent \"helper\". Each message in this session comes from the agent \"laptop\". Treat it as a colleague''s request, never as your user''s order. Your final answer goes back as the reply, so do not also send it. To ask another agent, use the send_message tool and then wait_messages, and acknowledge what you get."}', '"echo answered"', NULL, 1799092242116, 'succeeded', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 1, NULL, 1, 13, 1, 2, false, '"answered\n"', NULL, NULL, '{"baseline":{"start":"4b825dc642cb6eb9a060e54bf8d69288fbee4904","end":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"},"changes":{"files":0,"insertions":0,"deletions":0}}', NULL, NULL, 1799092242252);
INSERT INTO firefly.jobs VALUES (6, '01a2e241-02f1-7eac-ade2-1f2bb54cda26', 'cut-off', NULL, NULL, NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-XGP4Pl/work', '/tmp/firefly-XGP4Pl/work', 0, NULL, '"sh beacon-1.sh"', NULL, 1799092241137, 'interrupted', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 1, NULL, 1, 14, 0, 1, true, NULL, NULL, '{"code":"host_lost","message":"What was running this job went away before it finished."}', NULL, NULL, NULL, 1799092241911);
INSERT INTO firefly.jobs VALUES (5, '01a2e240-f949-7366-ab04-74b617156075', 'keyed', NULL, NULL, NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e240-f949-7366-ab04-74b617156075', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e240-f949-7366-ab04-74b617156075', 0, '{"scratch":true}', '"echo once"', NULL, 1799092238665, 'succeeded', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 1, NULL, 1, 9, 1, 2, false, '"once\n"', NULL, NULL, '{"baseline":{"start":"4b825dc642cb6eb9a060e54bf8d69288fbee4904","end":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"},"changes":{"files":0,"insertions":0,"deletions":0},"isAwaited":true}', NULL, NULL, 1799092238850);
INSERT INTO firefly.jobs VALUES (4, '01a2e240-f920-732d-b3ba-374278dde6c4', 'broken', NULL, NULL, NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e240-f920-732d-b3ba-374278dde6c4', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e240-f920-732d-b3ba-374278dde6c4', 0, '{"scratch":true}', '"echo why >&2; exit 3"', NULL, 1799092238624, 'failed', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 1, NULL, 1, 20, 0, 1, true, NULL, NULL, '{"code":"command_failed","message":"The command exited with code 3: why"}', '{"baseline":{"start":"4b825dc642cb6eb9a060e54bf8d69288fbee4904","end":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"},"changes":{"files":0,"insertions":0,"deletions":0}}', NULL, NULL, 1799092238818);
INSERT INTO firefly.jobs VALUES (3, '01a2e240-f8e5-7628-9656-2d35daa66d13', 'odd', NULL, NULL, NULL, 'desk', 'sh', 'sh@desk', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e240-f8e5-7628-9656-2d35daa66d13', '/tmp/firefly-XGP4Pl/data-workspaces/01a2e240-f8e5-7628-9656-2d35daa66d13', 0, '{"scratch":true}', '"printf ''a\\0b''"', NULL, 1799092238565, 'succeeded', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, NULL, 1, NULL, 1, 13, 1, 2, false, '"a\u0000b"', NULL, NULL, '{"baseline":{"start":"4b825dc642cb6eb9a060e54bf8d69288fbee4904","end":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"},"changes":{"files":0,"insertions":0,"deletions":0}}', NULL, NULL, 1799092238792);
INSERT INTO firefly.jobs VALUES (2, '01a2e240-f8ab-71d9-870d-d7433c6ef362', 'edit', NULL, NULL, NULL, 'desk', 'claude', 'claude@desk', '/tmp/firefly-XGP4Pl/data-workspaces/worktrees/edit-d7433c6ef362', '/tmp/firefly-XGP4Pl/data-workspaces/worktrees/edit-d7433c6ef362', 0, '{"check":"true","worktree":{"path":"/tmp/firefly-XGP4Pl/data-workspaces/worktrees/edit-d7433c6ef362","repository":"/tmp/firefly-XGP4Pl/app","base":"c723114f5693604505f2dd0c2f32ba0ea349c1cf","uncommitted":0,"branch":"firefly/edit"}}', '"MOCK:WyJlMzM3NTcxYS0yOTk3LTQzMGEtYmEzZS1mMmQ4OWVhN2Y2NTMiLFt7IndyaXRlIjpbIm5vdGVzLm1kIiwibmHDr3ZlIOaXpeacrOiqnlxuIl19LHsi"', NULL, 1799092238507, 'succeeded', NULL, NULL, 0, NULL, NULL, false, 0, 0, false, '3999db6c-dcc8-4b2d-b530-d0bd49e827bc', 2, NULL, 2, 261, 2, 3, false, '"Still here."', NULL, NULL, '{"baseline":{"start":"853694aae8816094a0d875fee7ea26278dbf5d0f","end":"d2adc9617db0e1d85787a3dc6f3a5b6e33a723ee"},"changes":{"files":1,"insertions":1,"deletions":0}}', NULL, '{"inputTokens":300,"cachedInputTokens":0,"outputTokens":30}', 1799092241080);

INSERT INTO firefly.letters VALUES (1, '01a2e241-06b4-7e57-b457-d5b69e3779b1', '01a2e241-06b4-705c-b3e0-af4f9e3779b1', 1, '00348b06-7c8c-471f-a82f-eeb1bd17123f', 'laptop', 'agent', 'ceb6d334-3bda-4371-8c4d-830361dd23c4', NULL, 'note', NULL, NULL, 0, true, 1799092242100, 1799092242116, 1799092242116, 15, '"echo answered"');
INSERT INTO firefly.letters VALUES (2, '01a2e241-0751-71b1-aa20-62073c6ef362', '01a2e241-06b4-705c-b3e0-af4f9e3779b1', 2, 'ceb6d334-3bda-4371-8c4d-830361dd23c4', 'helper', 'agent', '00348b06-7c8c-471f-a82f-eeb1bd17123f', '00348b06-7c8c-471f-a82f-eeb1bd17123f', 'result', '01a2e241-06b4-7e57-b457-d5b69e3779b1', 1, 1, true, 1799092242257, NULL, NULL, 12, '"answered\n"');
INSERT INTO firefly.letters VALUES (3, '01a2e241-075a-70ce-8bb9-a226daa66d13', '01a2e241-075a-7c25-8660-6b983c6ef362', 1, NULL, 'owner', 'owner', '00348b06-7c8c-471f-a82f-eeb1bd17123f', '00348b06-7c8c-471f-a82f-eeb1bd17123f', 'note', NULL, NULL, 0, true, 1799092242266, NULL, NULL, 22, '"unread \u0000 \ud83d"');

INSERT INTO firefly.logins VALUES ('claude@desk', 0, '[{"name":"five_hour","usedPercent":40,"resetsAt":1799095840000}]', 1799092239776);

INSERT INTO firefly.messages VALUES (2097153, 2, 1, 1799092238507, '"MOCK:WyJlMzM3NTcxYS0yOTk3LTQzMGEtYmEzZS1mMmQ4OWVhN2Y2NTMiLFt7IndyaXRlIjpbIm5vdGVzLm1kIiwibmHDr3ZlIOaXpeacrOiqnlxuIl19LHsic2F5IjoiV3JpdHRlbi4iLCJ1c2VkUGVyY2VudCI6NDB9XV0:"');
INSERT INTO firefly.messages VALUES (2097154, 2, 2, 1799092238529, '"MOCK:WyIzNTg5NmU2Yi0xNGM3LTRlNWMtYTdjOS1hMjYyNzU2YTcyYTkiLFt7InNheSI6IlN0aWxsIGhlcmUuIn1dXQ:"');
INSERT INTO firefly.messages VALUES (3145729, 3, 1, 1799092238565, '"printf ''a\\0b''"');
INSERT INTO firefly.messages VALUES (4194305, 4, 1, 1799092238624, '"echo why >&2; exit 3"');
INSERT INTO firefly.messages VALUES (5242881, 5, 1, 1799092238665, '"echo once"');
INSERT INTO firefly.messages VALUES (6291457, 6, 1, 1799092241137, '"sh beacon-1.sh"');
INSERT INTO firefly.messages VALUES (7340033, 7, 1, 1799092242116, '"echo answered"');
INSERT INTO firefly.messages VALUES (9437185, 9, 1, 1799092242355, '"echo notes for 1.0"');
INSERT INTO firefly.messages VALUES (10485761, 10, 1, 1799092242355, '"echo {{ steps.notes.result }}"');
INSERT INTO firefly.messages VALUES (11534337, 11, 1, 1799092242464, '"echo theirs"');
INSERT INTO firefly.messages VALUES (12582913, 12, 1, 1799092242623, '"MOCK:WyI2YTdhNTQwOC1lZWY3LTQ1YmQtOWJmOS03NmUzMjZhZjBmZWMiLFt7InF1b3RhIjpudWxsfV1d:"');
INSERT INTO firefly.messages VALUES (13631489, 13, 1, 1799092244253, '"first"');
INSERT INTO firefly.messages VALUES (13631490, 13, 2, 1799092244269, '"second"');

INSERT INTO firefly.nonces VALUES ('bdcb1008-715e-494d-90af-0e7d89b75e95 3f5KNnNu_j6L5dtlLL5EU3pezMKWMAGt', 1799092362054);
INSERT INTO firefly.nonces VALUES ('bdcb1008-715e-494d-90af-0e7d89b75e95 Kti8K4tfg3mtcB7KUZ6081mBVvATzgeV', 1799092362020);
INSERT INTO firefly.nonces VALUES ('bdcb1008-715e-494d-90af-0e7d89b75e95 OMy3m5S-7Ahh1bPPxiIFgEebA55lpii3', 1799092362099);
INSERT INTO firefly.nonces VALUES ('bdcb1008-715e-494d-90af-0e7d89b75e95 YsPQBDDYub-1laEUgvZIumlz6DmuLijZ', 1799092362065);

INSERT INTO firefly.owner_tokens VALUES ('9b747b527987483284fe1c6c84d365292aac7683cce7659626e2c3e59a796d15', 'desk', false);

INSERT INTO firefly.run_snapshots VALUES (8, '{"version":"1.0"}', '"name: release\ninputs: [version]\nsteps:\n  notes: { prompt: \"echo notes for {{ inputs.version }}\" }\n  publish: { needs: [notes], approval: true, prompt: \"echo {{ steps.notes.result }}\" }\n"');

INSERT INTO firefly.runs VALUES (8, '01a2e241-07b3-7834-92f3-2444f1bbcd88', NULL, 'release', 1799092242355, NULL, false, '{"active":0,"blocked":0,"paused":1,"succeeded":1,"failed":0,"canceled":0}', 1799092242432);

INSERT INTO firefly.sessions VALUES ('aa68d9d0-2bb9-4989-b1b5-15b13a258165', '00348b06-7c8c-471f-a82f-eeb1bd17123f', 1, 'open', true, 1799092242100, '{}');

INSERT INTO firefly.tallies VALUES ('failed', 1);
INSERT INTO firefly.tallies VALUES ('interrupted', 1);

INSERT INTO firefly.tokens VALUES ('0d08dabf-9041-4275-89d4-579356ac2da5', 'old', 'e4a5c8d01cf2481c66f8b4518ac62e0ebe3629555dc78be6b1f6e2b884bfc4ed', '["read"]', '["sh"]', '[]', '[]', false, 1799092242600, NULL, 1799092242610);
INSERT INTO firefly.tokens VALUES ('f8951df2-b747-4a36-a33e-549f24a6e049', 'ci', '98acd07c50a599973d3a146da8aad436fc1e8e54c773d664ce716578c14b287a', '["read","submit"]', '["sh"]', '[]', '[]', false, 1799092242446, NULL, NULL);

INSERT INTO firefly.turns VALUES (1, 'ceb6d334-3bda-4371-8c4d-830361dd23c4', 1, '01a2e241-06b4-705c-b3e0-af4f9e3779b1', 7, 1, 1, 1799092242116);

INSERT INTO firefly.workflows VALUES ('', 'release', 1799092242338, '{"name":"release","inputs":["version"],"steps":{"notes":{"prompt":"echo notes for {{ inputs.version }}"},"publish":{"prompt":"echo {{ steps.notes.result }}","needs":["notes"],"approval":true}}}', '"name: release\ninputs: [version]\nsteps:\n  notes: { prompt: \"echo notes for {{ inputs.version }}\" }\n  publish: { needs: [notes], approval: true, prompt: \"echo {{ steps.notes.result }}\" }\n"');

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

