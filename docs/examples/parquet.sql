COPY (
    FROM read_json('games.jsonl.zst', format = 'newline_delimited', columns = {
        variant: 'VARCHAR', tags: 'MAP(VARCHAR, VARCHAR)', result: 'VARCHAR', plies: 'INTEGER', valid: 'BOOLEAN',
        moves: 'STRUCT(san VARCHAR, uci VARCHAR, clock DOUBLE)[]'
    })
) TO 'games.parquet';
