program kelipatan;
var
  a, b, k, hasil: int64;
begin
  readln(a, b, k);
  hasil := (b div k) - (a div k);
  if (b mod k = 0) then
  begin
    hasil := hasil + 1;
  end;
  writeln(hasil);
end.
