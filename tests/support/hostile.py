HOSTILE = (
    "=1+1 </script><img src=x onerror=\"document.title='owned'\"> [red]x[/blue] \x1b[2J "
    "\\input{secret} $x_ % | [a](http://b.example) '"
)
