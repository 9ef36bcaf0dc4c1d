import asyncio
import time

from handvox.serve.workers import Workers


def test_jobs_run_in_order_of_arrival_while_the_loop_is_busy():
    async def main():
        workers, order, tasks = Workers(1, 1, lambda _: None), [], []
        for number in range(100):
            tasks.append(asyncio.create_task(workers.run(lambda number=number: order.append(number))))
            await asyncio.sleep(0)
            time.sleep(0.001)
        await asyncio.gather(*tasks)
        return order

    assert asyncio.run(main()) == list(range(100))


def test_only_a_job_on_a_quiet_server_gets_several_threads():
    async def main():
        given = []
        workers = Workers(2, 3, given.append)
        await workers.run(int)
        await asyncio.gather(workers.run(int), workers.run(int))
        await workers.run(int)
        return given[0], sorted(given[1:3]), given[3]

    assert asyncio.run(main()) == (3, [1, 3], 1)
