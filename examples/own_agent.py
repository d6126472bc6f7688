"""Records your own agents' work in Throughline, with Python's standard library alone.

Start `throughline serve`, then run: python3 own_agent.py [http://127.0.0.1:4280]
Set COT_TOKEN where the server asks for a token.
"""
import json
import os
import sys
import urllib.error
import urllib.request
from dataclasses import dataclass, field

URL = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:4280"


@dataclass
class AgentContext:
    task_id: str
    parent_artifact_ids: list = field(default_factory=list)  # the revisions that this work builds on


@dataclass
class AgentResult:
    cot_trace_ids: list
    artifact_ids: list  # the next agent's parents


def graphql(query, **variables):
    headers = {"Content-Type": "application/json"}
    if os.environ.get("COT_TOKEN"):
        headers["Authorization"] = "Bearer " + os.environ["COT_TOKEN"]
    body = json.dumps({"query": query, "variables": variables}).encode()
    try:
        with urllib.request.urlopen(urllib.request.Request(URL + "/graphql", body, headers), timeout=30) as response:
            reply = json.load(response)
    except urllib.error.HTTPError as error:
        sys.exit(f"Throughline answered {error.code}: {error.read().decode()}")
    except OSError as error:
        sys.exit(f"No answer from {URL} ({error}). Start `throughline serve`.")
    if reply.get("errors"):
        sys.exit(reply["errors"][0]["message"])
    return reply["data"]


def run_agent(context, agent_id, path, text, reasoning):
    """Stands in for an agent that writes one file. It logs why, then what it wrote and from which parents."""
    who = {"taskId": context.task_id}
    trace = graphql(
        "mutation($input: LogTraceInput!) { logTrace(input: $input) { id } }",
        input={**who, "agentId": agent_id, "reasoningText": reasoning, "decision": f"Write {path}", "filesIntended": [path]},
    )["logTrace"]
    parent, *other_parents = context.parent_artifact_ids or [None]
    revision = graphql(
        "mutation($input: RecordRevisionInput!) { recordRevision(input: $input) { id artifact { id } } }",
        input={**who, "sourceAgentId": agent_id, "path": path, "addedText": text, "traceId": trace["id"], "parentId": parent},
    )["recordRevision"]
    # A revision has one parent. Its file can have any number.
    for other in other_parents:
        artifact = graphql("query($id: ID!) { revision(id: $id) { artifact { id } } }", id=other)["revision"]["artifact"]
        graphql(
            "mutation($parent: ID!, $child: ID!) { linkArtifacts(parent: $parent, child: $child) { basis } }",
            parent=artifact["id"],
            child=revision["artifact"]["id"],
        )
    return AgentResult(cot_trace_ids=[trace["id"]], artifact_ids=[revision["id"]])


def main():
    def step(agent_id, parents, path, text, reasoning):
        result = run_agent(AgentContext("renewals", parents), agent_id, path, text, reasoning)
        print(f"{agent_id} wrote {path} in trace {result.cot_trace_ids[0]}")
        return result.artifact_ids

    spec = step("analyst", [], "docs/prd.md", "A member may renew a loan twice.", "Members keep asking for more time.")
    design = step("architect", spec, "docs/design.md", "A loan counts its renewals.", "A counter needs no new table.")
    code = step("coder", design, "src/renew.py", "MAX_RENEWALS = 2", "The design asks for one limit.")
    step("tester", code + design, "tests/test_renew.py", "assert MAX_RENEWALS == 2", "The limit is the rule to guard.")

    chain = graphql('{ artifact(path: "tests/test_renew.py") { chain { path } } }')["artifact"]["chain"]
    print(" -> ".join(artifact["path"] for artifact in chain))


if __name__ == "__main__":
    main()
