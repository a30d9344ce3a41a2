{ A robot in Luogu's format that looks at one cell. }
const
  down: array[0..3] of longint = (-1, 0, 1, 0);
  right: array[0..3] of longint = (0, 1, 0, -1);
var
  cell: array[0..51, 0..51] of longint;
  seen: array[0..51, 0..51, 0..3] of boolean;
  qx, qy, qf, qt: array[1..11000] of longint;
  n, m, x, y, gx, gy, k, head, tail: longint;
  rest: string;

procedure add(x, y, f, t: longint);
begin
  if seen[x, y, f] then exit;
  seen[x, y, f] := true;
  inc(tail);
  qx[tail] := x; qy[tail] := y; qf[tail] := f; qt[tail] := t;
end;

begin
  read(n, m);
  for x := 1 to n do
    for y := 1 to m do read(cell[x, y]);
  readln(x, y, gx, gy, rest);
  add(x, y, (pos(rest[2], 'NESW') + 3) mod 4, 0);
  while head < tail do begin
    inc(head);
    x := qx[head]; y := qy[head];
    if (x = gx) and (y = gy) then begin writeln(qt[head]); halt; end;
    add(x, y, (qf[head] + 1) mod 4, qt[head] + 1);
    add(x, y, (qf[head] + 3) mod 4, qt[head] + 1);
    for k := 1 to 3 do begin
      x := x + down[qf[head]]; y := y + right[qf[head]];
      if (x < 1) or (y < 1) or (x >= n) or (y >= m) or (cell[x, y] = 1) then break;
      add(x, y, qf[head], qt[head] + 1);
    end;
  end;
  writeln(-1);
end.
