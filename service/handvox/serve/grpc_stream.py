"""One `Track` call."""

import asyncio
from contextlib import aclosing

from grpc.aio import EOF, ServicerContext

from handvox.errors import InputError, UnavailableError
from handvox.frame import Frame
from handvox.options import Options
from handvox.pipeline.tracker import Tracker
from handvox.pose import checked_pose
from handvox.results import Result
from handvox.serve.core import Core
from handvox.serve.inbox import Inbox
from handvox.wire import handvox_pb2 as pb
from handvox.wire.errors import ACCEPTED_KEY, STATUSES, TooSlowError, status_of
from handvox.wire.frames import frame_from_wire, name_from_wire
from handvox.wire.options import LATE_OPTIONS, options_from_wire
from handvox.wire.requests import parse_request
from handvox.wire.results import result_to_wire


async def track(core: Core, context: ServicerContext) -> None:
    async def read() -> pb.TrackRequest | None:
        content = await context.read()
        return None if content is EOF else parse_request(pb.TrackRequest, content)

    core.readiness.check()
    with core.admission.stream(), core.admission.refining() as hold:
        inbox = Inbox(core, read)
        if (first := await inbox.receive()) is None:
            return
        options = await core.options(options_from_wire(first.options))
        if options.refine and first.drop_stale:
            raise InputError("drop_stale: `refine` needs every frame. Leave out one of the two.")
        stream = _Stream(core, context, await core.tracker_for(options), options)
        await context.send_initial_metadata([(ACCEPTED_KEY, "true")])
        first.ClearField("options")
        async with aclosing(inbox.messages(first if first.HasField("frame") else None, first.drop_stale)) as messages:
            async for request, dropped in messages:
                if request.send_refined:
                    await stream.send_refined()
                    continue
                if options.refine:
                    hold(max(len(request.frame.views.views), 1))
                await stream.answer(request, dropped if first.drop_stale else None)
        if options.refine:
            await stream.send_refined()


class _Stream:
    def __init__(self, core: Core, context: ServicerContext, tracker: Tracker, options: Options) -> None:
        self._core = core
        self._context = context
        self._tracker = tracker
        self._options = options

    async def answer(self, request: pb.TrackRequest, dropped: int | None) -> None:
        try:
            pose = checked_pose(list(request.pose)) if request.pose else None
            frame = _frame_of(request)
        except InputError as error:  # the tracker keeps its place, for the refined results
            pose = None
            frame = Frame(None, name=name_from_wire(request.frame), error=str(error))
        try:
            response = await self._core.step(self._tracker, frame, request.timestamp_us, pose, self._response)
        except (InputError, UnavailableError) as error:
            failure = pb.Error(kind=status_of(error).kind, detail=str(error))
            response = pb.TrackResponse(error=failure, timestamp_us=request.timestamp_us, name=frame.name)
        if dropped is not None:
            response.dropped = dropped
        await self._write(response)

    async def send_refined(self) -> None:
        if not self._options.refine:
            raise InputError("send_refined: this stream was opened without the option `refine`. Open one with it.")
        results = await self._core.on_engine(self._tracker.refined)
        while result := await self._core.on_engine(lambda: next(results, None)):
            response = self._response(result)
            response.refined = True
            await self._write(response)
        await self._write(pb.TrackResponse(refined_end=pb.RefinedEnd()))

    def _response(self, result: Result) -> pb.TrackResponse:
        response = pb.TrackResponse(timestamp_us=result.timestamp_us, name=result.name)
        if result.error:
            response.error.kind = STATUSES[InputError].kind
            response.error.detail = result.error
        else:
            response.result.MergeFrom(result_to_wire(result, self._core.description["topology"], self._options.openxr))
        return response

    async def _write(self, response: pb.TrackResponse) -> None:
        idle = self._core.settings.idle_timeout
        try:
            async with asyncio.timeout(idle):
                await self._context.write(response.SerializeToString())
        except TimeoutError:
            raise TooSlowError(f"The stream was closed after {idle:g} s with its results unread. Read them.") from None


def _frame_of(request: pb.TrackRequest) -> Frame:
    if request.HasField("options"):
        raise InputError(LATE_OPTIONS)
    return frame_from_wire(request.frame)
