#!/usr/bin/env python3
"""Plays one table game against the computer, at random, through a server's WebSocket.

    bot.py wss://127.0.0.1:7421/v1 FINGERPRINT gomoku

FINGERPRINT is that of the server's certificate, as the server logs it. It needs the `websockets` package.
"""

import asyncio
import hashlib
import json
import random
import ssl
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import websockets


@asynccontextmanager
async def connect(url: str, fingerprint: str, first: Any) -> AsyncIterator[Any]:
    """Trusts only the certificate with that fingerprint. The library's pings keep the connection alive."""
    tls = ssl.create_default_context()
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE

    async with websockets.connect(url, ssl=tls, ping_interval=5) as socket:
        certificate = socket.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
        if hashlib.sha256(certificate).hexdigest() != fingerprint.replace(" ", "").lower():
            sys.exit("the server's certificate has another fingerprint")
        await socket.send(json.dumps(first))
        yield socket


async def events(socket: Any, kind: str) -> AsyncIterator[dict[str, Any]]:
    """Those of a lobby connection, or of a table connection."""
    async for text in socket:
        match json.loads(text):
            case {"Refused": reason} | {"Goodbye": reason}:
                sys.exit(f"the server refused: {reason}")
            case dict(message) if isinstance(message.get(kind), dict):
                yield message[kind]


async def play(table: Any) -> None:
    async for event in events(table, "Table"):
        match event:
            case {"Update": {"ply": ply, "legal": [_, *_] as legal}}:
                move = {"Play": {"ply": ply, "action": random.choice(legal)}}
                await table.send(json.dumps({"Table": {"Game": move}}))
            case {"Finished": summary}:
                print("finished:", summary["reason"]["key"])
                return


async def main(url: str, fingerprint: str, game: str) -> None:
    async with connect(url, fingerprint, {"SignIn": "Guest"}) as lobby:
        await lobby.send(json.dumps({"Lobby": {"PlayComputer": [game, "Normal"]}}))

        async for event in events(lobby, "Lobby"):
            if "Pass" in event:
                async with connect(url, fingerprint, {"Attach": event["Pass"]["ticket"]}) as table:
                    return await play(table)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    asyncio.run(main(*sys.argv[1:]))
