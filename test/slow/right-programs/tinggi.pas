program gajah;
var
  heights, stack: array[0..200001] of longint;
  answers: array[0..200001] of int64;
  n, top, right, i: longint;
begin
  read(n);
  for i := 1 to n do read(heights[i]);
  heights[n + 1] := n + 1;
  top := 0;
  for right := 1 to n + 1 do
  begin
    while (top > 0) and (heights[stack[top]] < heights[right]) do
    begin
      answers[stack[top]] := int64(stack[top] - stack[top - 1]) * (right - stack[top]);
      dec(top);
    end;
    inc(top);
    stack[top] := right;
  end;
  for i := 1 to n do writeln(answers[i]);
end.
