{ A right robot that recurses deeply, has a thread, and passes its input through a file. }
program Robot;
uses cthreads;
const
  Down: array[0..3] of longint = (-1, 0, 1, 0);
  Across: array[0..3] of longint = (0, 1, 0, -1);
var
  rows, columns, queued: longint;
  blocked: array[0..49, 0..49] of longint;
  seconds: array[0..50, 0..50, 0..3] of longint;
  queue: array[0..10403, 0..2] of longint;
  copy: text;
  line: ansistring;

function Depth(calls: longint): longint;
begin
  if calls = 0 then Depth := 0 else Depth := Depth(calls - 1) + 1
end;

function Fits(r, c: longint): boolean;
begin
  Fits := (r > 0) and (c > 0) and (r < rows) and (c < columns)
    and (blocked[r - 1, c - 1] + blocked[r - 1, c] + blocked[r, c - 1] + blocked[r, c] = 0)
end;

procedure Visit(r, c, heading, time: longint);
begin
  if seconds[r, c, heading] >= 0 then exit;
  seconds[r, c, heading] := time;
  queue[queued, 0] := r;
  queue[queued, 1] := c;
  queue[queued, 2] := heading;
  inc(queued)
end;

function Solve(r, c, goalRow, goalColumn, heading: longint): longint;
var next, time, n: longint;
begin
  fillchar(seconds, sizeof(seconds), 255);
  queued := 0;
  next := 0;
  Visit(r, c, heading, 0);
  while next < queued do begin
    r := queue[next, 0];
    c := queue[next, 1];
    heading := queue[next, 2];
    time := seconds[r, c, heading];
    if (r = goalRow) and (c = goalColumn) then exit(time);
    Visit(r, c, (heading + 1) mod 4, time + 1);
    Visit(r, c, (heading + 3) mod 4, time + 1);
    for n := 1 to 3 do begin
      if not Fits(r + n * Down[heading], c + n * Across[heading]) then break;
      Visit(r + n * Down[heading], c + n * Across[heading], heading, time + 1)
    end;
    inc(next)
  end;
  Solve := -1
end;

function Answer(unused: pointer): ptrint;
var cell, r1, c1, r2, c2: longint;
begin
  reset(copy);
  read(copy, rows, columns);
  while rows > 0 do begin
    for cell := 0 to rows * columns - 1 do read(copy, blocked[cell div columns, cell mod columns]);
    readln(copy, r1, c1, r2, c2, line);
    writeln(Solve(r1, c1, r2, c2, pos(line[2], 'nesw') - 1));
    read(copy, rows, columns)
  end;
  flush(output);
  Answer := 0
end;

begin
  assign(copy, 'in.txt');
  rewrite(copy);
  while not eof do begin
    readln(line);
    writeln(copy, line)
  end;
  close(copy);
  if Depth(1000000) = 1000000 then WaitForThreadTerminate(BeginThread(@Answer), 0)
end.
